import itertools


def permutations(letters):
    for ordering in itertools.permutations(letters):
        print("".join(ordering))
