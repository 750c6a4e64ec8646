def permutations(letters):
    if len(letters) == 1:
        yield letters
        return
    for rest in permutations(letters[1:]):
        for place in range(len(letters)):
            yield rest[:place] + letters[0] + rest[place:]
