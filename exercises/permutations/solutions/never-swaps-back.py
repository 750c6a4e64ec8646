def arrange(letters, placed):
    if placed == len(letters):
        print("".join(letters))
    for index in range(placed, len(letters)):
        letters[placed], letters[index] = letters[index], letters[placed]
        arrange(letters, placed + 1)


def permutations(letters):
    arrange(list(letters), 0)
