def move_stack(n, start, end):
    """Call print_move(origin, destination) once for each move."""
