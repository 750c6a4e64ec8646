def print_move(origin, destination):
    print(f"Top disk: rod {origin} to rod {destination}")
