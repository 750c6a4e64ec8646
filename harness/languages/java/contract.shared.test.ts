import type { Signature } from "../../sandbox/signature.ts";
import { describeContract } from "../../testing/contract.ts";
import { parameterTypeName } from "./declarations.ts";

const inClass = (members: string) => `import java.math.*; import java.util.*;\nclass Main {\n${members}\n}\n`;
const printLines = 'for (int i = 1; i <= n; i++) System.out.println("line " + i);';
const prints = `static void f(int n) { ${printLines} }`;

function echo({ parameters }: Signature) {
  const declared = parameters.map(({ name, type }) => `${parameterTypeName(type)} ${name}`);
  return inClass(`static Object f(${declared}) { return ${parameters[0]?.name}; }`);
}

describeContract("java", {
  prints: inClass(prints),
  printsUnicodeAndStderr: inClass(
    'static void f(int n) { System.out.println("é→😀"); System.err.println("warning"); }',
  ),
  returnsText: inClass('static String f(int n) { return n == 0 ? "" : f(n - 1) + "line " + n + "\\n"; }'),
  returnsList: inClass(`static List<String> f(int n) {
    List<String> lines = new LinkedList<>();
    for (int i = 1; i <= n; i++) lines.add("line " + i);
    return lines;
  }`),
  returnsCount: inClass(`static int f(int n) { ${printLines} return n; }`),
  identity: (type) =>
    inClass(`static ${parameterTypeName(type)} f(${parameterTypeName(type)} x) { return x; }`),
  structures: {
    echo,
    reversesInPlace: inClass("static void f(List<Integer> xs) { Collections.reverse(xs); }"),
    buildsTree: inClass(`static TreeNode f(int n) {
      if (n == 0) return null;
      TreeNode child = f(n - 1);
      return new TreeNode(n, child, child);
    }`),
    ownNodes: `class ListNode { ListNode rest; long data; ListNode(ListNode rest) { this.rest = rest; } }
      class Main { static ListNode f(ListNode head) { return new ListNode(head); } }`,
    cyclic: inClass(
      "static void f(TreeNode root, ListNode head) { root.left.right = root; head.next.next = head; }",
    ),
    method: `class Solution {
      private int count;
      Solution() { count = 0; }
      public int f(int n) { count++; return n == 0 ? count : f(n - 1); }
    }`,
    appliesFunction: {
      prelude: "static int twice(int n) { return 2 * n; }\nstatic int negate(int n) { return -n; }",
      source: inClass(
        "static int f(java.util.function.Function<Integer, Integer> g, int n) { return g.apply(n); }",
      ),
    },
    raises: inClass("static int f(int n) { if (n < 0) throw new IllegalArgumentException(); return f(n); }"),
  },
  accumulates: inClass("static int total;\nstatic void f(int n) { System.out.println(total += n); }"),
  withDriver: inClass(`${prints}
    static Scanner input = new Scanner(System.in);
    static { System.out.print("How many? "); f(input.nextInt()); }
    public static void main(String[] args) { System.out.print("Again? "); f(input.nextInt()); }`),
  doublesInput: inClass(`public static void main(String[] args) {
    System.out.print("Number: ");
    System.out.println(2 * new Scanner(System.in).nextInt());
    System.exit(3);
  }`),
  prelude: {
    prelude: 'static void helper(int n) { System.out.println("helped " + n); }',
    source: inClass("static void f(int n) {\n helper(n); // HERE\n}"),
  },

  syntaxError: inClass("static void f(int n) {\n int x = ; // HERE\n}"),
  undefinedName: inClass("static void f(int n) {\n System.out.println(missing); // HERE\n}"),
  missingFunction: inClass("static void g(int n) {}"),
  unsupported: inClass('static void f(int n) {\n new java.io.File("x").exists(); // HERE\n}'),
  crashes: inClass(`static void f(int n) { System.out.println("before"); g(n - 1); }
    static int g(int n) {
      return 1 / n; // HERE
    }`),

  endlessLoop: inClass(
    'static void f(int n) {\n System.out.println("before");\n while (true) n++; // HERE\n}',
  ),
  endlessRecursion: inClass("static void f(int n) {\n f(n + 1); // HERE\n}"),
  endlessPrinting: inClass('static void f(int n) { while (true) System.out.println("again"); }'),
  endlessAllocation: inClass(
    "static void f(int n) { for (List<int[]> all = new ArrayList<>(); ; ) all.add(new int[10000]); }",
  ),
  switched: (wrong = 0) => `${inClass(`static int total = 0;
  static int down(int n) { return 1 + down(n + 1); }
  static void f(int n) {
    total += n + TowersSwitches.s63;
    System.out.println(total);
    if (TowersSwitches.s0 == 1) total /= n - n;
    if (TowersSwitches.s0 == 2) down(0);
    while (TowersSwitches.s0 == 3) {}
    for (Object kept = null; TowersSwitches.s0 == 4; ) kept = new Object[] {kept, new int[250_000]};
    while (TowersSwitches.s0 == 5) System.out.println(n);
    ${"n = missing;\n".repeat(wrong)}
  }
  public static void main(String[] args) { f(new java.util.Scanner(System.in).nextInt()); }`)}
  class TowersSwitches { static int s0, s1, s63; }`,
  recursesDeep: inClass('static void f(int n) { if (n == 0) System.out.println("bottom"); else f(n - 1); }'),
  clockAndRandom: inClass(`static void f(int n) throws InterruptedException {
    Thread.sleep(60_000);
    System.out.println(System.currentTimeMillis() + " " + Math.random() + new Random().nextInt() + new Object());
  }`),

  traced: inClass(`static int f(int n) { // DEFINED
      if (n == 0) return 0; // BASE
      System.out.println(n); // PRINT
      return n + f(n - 1); // STEP
    }
    static int driven = f(1);
    public static void main(String[] args) { f(3); }`),
  changesState: inClass(`static int count;
    static void walk(List<Integer> xs, int i) {
      if (i == 2) return; // BASE
      int twice = 2 * xs.get(i); // LOCAL
      xs.set(i, twice); // STORE
      count += 1; // COUNT
      walk(xs, i + 1); // STEP
    }
    static void f(int n) {
      List<Integer> xs = Arrays.asList(n, 5);
      walk(xs, 0); // START
    }`),
  mutualRecursion: inClass(`static boolean even(int n) { return n == 0 || odd(n - 1); }
    static boolean odd(int n) { return n != 0 && even(n - 1); }
    public static void main(String[] args) { even(3); }`),
});
