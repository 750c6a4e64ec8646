import { describeContract } from "../../testing/contract.ts";

const prints = `def f(n):
    for i in range(1, n + 1):
        print("line", i)
`;

describeContract("python", {
  prints,
  printsUnicodeAndStderr: `import sys
def f(n):
    print("é→😀")
    print("warning", file=sys.stderr)`,
  returnsText: `def f(n): return "".join(f"line {i + 1}\\n" for i in range(n))`,
  returnsList: `def f(n): return [f"line {i + 1}" for i in range(n)]`,
  yieldsLines: `def f(n):
    for i in range(n):
        yield f"line {i + 1}"`,
  returnsCount: `${prints}    return n`,
  identity: () => "def f(x): return x",
  structures: {
    echo: ({ parameters }) => `def f(${parameters.map(({ name }) => name)}): return x0`,
    reversesInPlace: "def f(xs): xs.reverse()",
    buildsTree: `def f(n):
    if n == 0: return None
    below = f(n - 1)
    return TreeNode(n, below, below)`,
    ownNodes: `class ListNode:
    __slots__ = ("val", "next")
    def __init__(self, x):
        self.val, self.next = x, None
    def after(self, val):
        head = ListNode(val)
        head.next = self
        return head
def f(head: Optional[ListNode]): return head.after(0)`,
    cyclic: `def f(root, head):
    root.left.right = root
    head.next.next = head`,
    method: `class Solution:
    def __init__(self): self.count = 0
    def f(self, n):
        self.count += 1
        return self.f(n - 1) if n else self.count`,
    appliesFunction: {
      prelude: "def twice(n): return 2 * n\nnegate = lambda n: -n",
      source: "def twice(n): pass\ndef f(g, n): return g(n)",
    },
    raises: `def f(n):
    if n < 0: raise ValueError("negative")
    return f(n)`,
  },
  accumulates: `total = 0
def f(n):
    global total
    total += n
    print(total)`,
  withDriver: `${prints}f(int(input("How many? ")))`,
  withEndlessDriver: `${prints}while True: f(1)  # HERE`,
  withThrowingDriver: `${prints}f(1 / 0)  # HERE`,
  withExitingDriver: `exit()  # HERE\n${prints}`,
  doublesInput: `import sys
print(2 * int(input("Number: ")))
sys.exit(3)`,
  prelude: {
    prelude: `def helper(n):
    print("helped", n)`,
    source: `\n\ndef f(n):
    helper(n)  # HERE`,
  },
  syntaxError: `def f(n):
    print(n n)  # HERE`,
  undefinedName: `def f(n):
    print(missing)  # HERE`,
  missingFunction: "def g(n): pass",
  unsupported: `import numpy as np  # HERE
def f(n):
    print(np.zeros(n))`,
  crashes: `def g(n):
    return n // 0  # HERE
def f(n):
    print("before")
    g(n)`,
  endlessLoop: `def f(n):
    print("before")
    while True: n += 1  # HERE`,
  endlessRecursion: `def f(n):
    f(n + 1)  # HERE`,
  endlessPrinting: `def f(n):
    while True: print("again")`,
  endlessAllocation: `def f(n):
    moves = []
    while True: moves.append((n, n))`,
  switched: (wrong = 0) => `total = 0
def down(n): return down(n + 1)
def f(n):
    global total
    total += n + towers_switches[63]
    print(total)
    if towers_switches[0] == 1: n // 0
    if towers_switches[0] == 2: down(0)
    while towers_switches[0] == 3: pass
    kept = []
    while towers_switches[0] == 4: kept.append([n] * 100_000)
    while towers_switches[0] == 5: print(n)
${"    n = missing\n".repeat(wrong)}
if __name__ == "__main__": f(int(input()))`,
  recursesDeep: `def f(n):
    if n > 1: f(n - 1)
    else: print("bottom")`,
  clockAndRandom: `import datetime, os, random, time
def f(n):
    time.sleep(60)
    print(time.time(), datetime.datetime.now(), random.random(), random.Random().random(), os.urandom(4), hash("a"))`,
  traced: `def f(n):  # DEFINED
    if n == 0: return 0  # BASE
    print(n)  # PRINT
    return n + f(n - 1)  # STEP
f(3)`,
  changesState: `count = 0
def walk(xs, i):
    global count
    if i == 2: return  # BASE
    twice = 2 * xs[i]  # LOCAL
    xs[i] = twice  # STORE
    count += 1  # COUNT
    walk(xs, i + 1)  # STEP
def f(n):
    xs = [n, 5]
    walk(xs, 0)  # START`,
  mutualRecursion: `def even(n): return n == 0 or odd(n - 1)
def odd(n): return n != 0 and even(n - 1)
even(3)`,
});
