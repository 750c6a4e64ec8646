import "./markdown.css";
import MarkdownIt from "markdown-it";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

/** Raw HTML stays text. The page has the only `h1`, so the text's top headings become `h2`. */
export function markdownHtml(text: string): string {
  const parser = new MarkdownIt({ html: false });
  const tokens = parser.parse(text, {});
  const headings = tokens.filter(({ type }) => type.startsWith("heading_"));
  const top = Math.min(...headings.map(({ tag }) => Number(tag[1])));
  for (const heading of headings) heading.tag = `h${Math.min(6, Number(heading.tag[1]) - top + 2)}`;
  for (const link of tokens.flatMap(({ children }) => children ?? [])) {
    if (link.type !== "link_open" || String(link.attrGet("href")).startsWith("#")) continue;
    link.attrSet("target", "_blank");
    link.attrSet("rel", "noopener");
  }
  return parser.renderer.render(tokens, parser.options, {});
}

export function Markdown({ text }: { text: string }): JSX.Element {
  const html = useMemo(() => markdownHtml(text), [text]);
  // markdown-it escapes all HTML and refuses script links.
  return <div class="markdown" dangerouslySetInnerHTML={{ __html: html }} />;
}

/** A sentence of feedback, in which only `backticks` mean anything, since it may quote the student's text. */
export function Sentence({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
    </>
  );
}
