def move(discs, source, target, spare):
    if discs == 0:
        return
    move(discs - 1, source, spare, target)
    print(f"Move the disc from {source} to {target}")
    move(discs - 1, spare, target, source)


discs = int(input("Enter the Number of Discs: "))
print("The Number of moves required are:", 2**discs - 1)
move(discs, "A", "C", "B")
