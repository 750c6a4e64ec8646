/** Code that nobody would write. It can pass the cases, but it explains nothing. */
const absurdities = [
  // `i = i`, `n - n`, `key in key`
  /(?<![.)\]<>*+/%-] ?|[<>=!]= ?)\b([a-z_]\w*) ?(?:[-/%<>]|\/\/|[=!<>]?==?|&&|\|\||\b(?:and|or|in|is)\b) ?\1(?=[;,)\]:]| [<>=!]=?=? |$)/gim,
  // `xs[i] = xs[i]`
  /\b(\w+\[\w+\]) = \1(?=;|$)/gm,
  // `(lo + lo) / 2`
  /\((\w+) \+ \1\) ?\//g,
  // `max(a, a)`
  /\b(?:max|min)\((\w+), \1\)/g,
  // `x * 1`, `x % 1`, `x + 0`
  /[*/%] 1(?![\d.])|\b1 \*|[-+*/%] 0(?![\d.])|\b0 [-+*/%] /g,
  // `n + 1 - 1`, `(n - 1) + 1`
  /(?:\+ 1|(?<!\w)\(\w+ \+ 1\)) - 1\b|(?:- 1|(?<!\w)\(\w+ - 1\)) \+ 1\b/g,
  // `'\0' - 1`
  /'\\0' [-+*/%]|[-*/%] '\\0'/g,
  // `xs[xs[i]]`, `1[i]`
  /\b(\w+)\[\1\[|\b\d+\[/g,
  // `--1`, `1.length`, `......xs`, `a.substr(0)`
  /(?<![\w)\]])--(\d|-|\w+\()|\b\d+\.[a-z]{2}|\.{4}|\.substr(?:ing)?\(0\)/g,
  // `node < null`
  /(?<![<>-])[<>]=? ?(?:null|nullptr|none)\b/gi,
  // `for (int i = 0; i < n; k++)`
  /\bfor ?\(\w+ (\w+) ?=[^;,]*;[^;]*; ?(?!\1\b)\w+(?:\+\+|--)\)/g,
  // `(1 < 2)`
  /(?:\(|\bif )\d+ (?:[<>]=?|[=!]==?) \d/g,
];

/** Whether a person might have made this change to a source. */
export function isNatural(before: string, after: string): boolean {
  return (
    after !== before &&
    absurdities.every((pattern) => {
      const found = after.match(pattern);
      return !found || found.length <= (before.match(pattern)?.length ?? 0);
    })
  );
}
