def towers(n, start, goal, extra):
    if n == 1:
        print("Move disk 1 from", start, "to", goal)
    else:
        towers(n - 1, start, extra, goal)
        print("Move disk", n, "from", start, "to", goal)
        towers(n - 1, extra, start, goal)
