import type { Signature } from "../../../sandbox/signature.ts";
import type { ContractPrograms } from "../../../testing/contract.ts";
import type { Type } from "../../../values/type.ts";
import type { Dialect } from "../compiler/flags.ts";
import { resultField, sizeNames } from "../declarations.ts";
import { starter } from "../starter.ts";

function echo(dialect: Dialect, signature: Signature): string | null {
  const [first = { name: "", type: "int" as const }] = signature.parameters;
  const outputs = dialect === "c" ? sizeNames(resultField(signature)) : [];
  const copies = outputs.map((output, at) => `*${output} = ${sizeNames(first)[at]};`).join(" ");
  return (
    starter(dialect, signature)?.replace(/return .*;\n}\n$/, `${copies} return ${first.name};\n}`) ?? null
  );
}

function identity(dialect: Dialect, type: Type): string | null {
  return echo(dialect, { name: "f", parameters: [{ name: "x", type }], returns: type });
}

const structures = {
  cyclic: "void f(TreeNode *root, ListNode *head) { root->left->right = root; head->next->next = head; }",
  appliesFunction: {
    prelude: "int twice(int n) { return 2 * n; }\nstatic int negate(int n) { return -n; }",
    source: "int f(int (*g)(int), int n) { return g(n); }",
  },
};

/** Programs that are both C and C++. `print` makes a statement that prints an int and a newline after a text. */
function shared(
  head: string,
  print: (text: string, number: string) => string,
): Omit<ContractPrograms, "identity" | "structures"> {
  const loop = `for (int i = 1; i <= n; i++) ${print("line ", "i")}`;
  const prints = `${head}void f(int n) { ${loop} }\n`;
  const body = (code: string): string => `${head}void f(int n) {\n${code}\n}\n`;
  return {
    prints,
    printsUnicodeAndStderr: body('puts("é→😀"); fprintf(stderr, "warning\\n");'),
    returnsCount: `${head}int f(int n) { ${loop} return n; }`,
    accumulates: `${head}int total; void f(int n) { total += n; ${print("", "total")} }`,
    withDriver: `${prints}int main() { int n; printf("n? "); scanf("%d", &n); f(n); }`,
    doublesInput: `${head}int main() { int n; printf("Number: "); scanf("%d", &n); ${print("", "2 * n")} return 3; }`,
    prelude: {
      prelude: `${head}void helper(int n) { ${print("helped ", "n")} }`,
      source: "void f(int n) {\n\nhelper(n); // HERE\n}",
    },
    syntaxError: body("int x = ; // HERE"),
    undefinedName: body("n = missing; // HERE"),
    missingFunction: "void g(int n) {}",
    crashes: `${head}int g(int n) {\nreturn 1 / (n - 1); // HERE\n}\nvoid f(int n) { puts("before"); g(n); }`,
    endlessLoop: body('puts("before");\nwhile (n) {} // HERE'),
    endlessRecursion: body("f(n); // HERE"),
    endlessPrinting: body(`for (;;) ${print("", "n")}`),
    endlessAllocation: body("for (;;) malloc(100);"),
    switched: (wrong = 0) => `${head}int towers_switches[64], total;
    int down(int n) { return 1 + down(n + 1); }
    void f(int n) {
      total += n + towers_switches[63];
      ${print("", "total")}
      if (towers_switches[0] == 1) total /= n - n;
      if (towers_switches[0] == 2) down(0);
      while (towers_switches[0] == 3) {}
      while (towers_switches[0] == 4) malloc(1000000);
      while (towers_switches[0] == 5) ${print("", "n")}
      ${"n = missing;\n".repeat(wrong)}
    }
    int main() { int n; scanf("%d", &n); f(n); }`,
    recursesDeep: body('if (n > 1) f(n - 1); else puts("bottom");'),
    clockAndRandom: `#include <time.h>\n#include <unistd.h>\n${body('srand(time(0)); sleep(60); printf("%d %d %d", (int)time(0), (int)clock(), rand());')}`,
    traced: `${head}int f(int n) { // DEFINED
      if (n == 0) return 0; // BASE
      ${print("", "n")} // PRINT
      return n + f(n - 1); // STEP
    }
    int main() { f(5); }`,
    changesState: `int count = 0;
    void walk(int *xs, int i) {
      if (i == 2) return; // BASE
      int twice = 2 * xs[i]; // LOCAL
      xs[i] = twice; // STORE
      count += 1; // COUNT
      walk(xs, i + 1); // STEP
    }
    void f(int n) {
      int xs[2] = {n, 5};
      walk(xs, 0); // START
    }`,
    mutualRecursion: `int odd(int n);
      int even(int n) { return n == 0 || odd(n - 1); }
      int odd(int n) { return n != 0 && even(n - 1); }
      int main() { even(3); }`,
  };
}

const cHead = "#include <stdio.h>\n#include <stdlib.h>\n";
const cppHead = "#include <bits/stdc++.h>\nusing namespace std;\n";

export const cPrograms: ContractPrograms = {
  ...shared(cHead, (text, number) => `printf("${text}%d\\n", ${number});`),
  identity: (type) => identity("c", type),
  structures: {
    ...structures,
    echo: (signature) => echo("c", signature) ?? "",
    reversesInPlace: `void f(int xs[], int n) {
      if (n > 1) { int first = xs[0]; xs[0] = xs[n - 1]; xs[n - 1] = first; f(xs + 1, n - 2); }
    }`,
    buildsTree: `struct TreeNode *f(int n) {
      if (!n) return 0;
      TreeNode *below = f(n - 1);
      return newTreeNode(n, below, below);
    }`,
    ownNodes: `${cHead}typedef struct node { struct node *next; char mark; long long val; } ListNode;
      ListNode *f(ListNode *head) { ListNode *first = calloc(1, sizeof *first); first->next = head; return first; }`,
  },
  returnsText: 'const char *f(int n) { return "line 1\\nline 2\\n"; }',
  unsupported: "void f(int n) {\nfork(); // HERE\n}",
};

export const cppPrograms: ContractPrograms = {
  ...shared(cppHead, (text, number) => `cout << "${text}" << ${number} << endl;`),
  identity: (type) => identity("cpp", type),
  structures: {
    ...structures,
    echo: (signature) => echo("cpp", signature) ?? "",
    reversesInPlace: `${cppHead}void f(vector<int> &xs) { reverse(xs.begin(), xs.end()); }`,
    buildsTree:
      "TreeNode *f(int n) { if (!n) return nullptr; auto below = f(n - 1); return new TreeNode(n, below, below); }",
    ownNodes: `class ListNode { public: ListNode *next; long long val; ListNode(int x) : next(nullptr), val(x) {} };
      ListNode *f(ListNode *head) { auto first = new ListNode(0); first->next = head; return first; }`,
    method: `class Solution {
      int count;
    public:
      Solution() { count = 0; }
      int f(int n) { count++; return n ? f(n - 1) : count; }
    };`,
    raises: `${cppHead}int f(int n) { if (n < 0) throw invalid_argument("negative"); return 1 + f(n); }
      int main() { try { f(-1); } catch (...) {} }`,
  },
  returnsText: `${cppHead}string f(int n) { return n ? f(n - 1) + "line " + to_string(n) + "\\n" : ""; }`,
  returnsList: `${cppHead}vector<string> f(int n) { return {"line 1", "line 2"}; }`,
  unsupported: "void f(int n) {\nthrow n; // HERE\n}",
  endlessAllocation: `${cppHead}void f(int n) { vector<int> disks; for (;;) disks.push_back(n); }`,
};
