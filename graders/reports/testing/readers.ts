import { SaxesParser } from "saxes";

/** The commands that GitHub's runner would find in a log. */
export function commandsIn(log: string) {
  return log.split(/\r\n|\r|\n/).flatMap((line) => {
    const command = /^[\s\u0085]*::(.*?)(?:::(.*))?$/s.exec(line);
    if (!command) return line.includes("##[") ? [{ name: line, properties: {}, message: "" }] : [];
    const [, name = "", list = ""] = /^(\S*) ?(.*)$/s.exec(command[1] ?? "") ?? [];
    const unescaped = (text: string) => text.replace(/%(25|0D|0A|3A|2C)/g, decodeURIComponent);
    const properties = list
      .split(",")
      .map((pair) => /^(.*?)=(.*)$/s.exec(pair)?.slice(1).map(unescaped) ?? []);
    return [{ name, properties: Object.fromEntries(properties), message: unescaped(command[2] ?? "") }];
  });
}

/** Every element in document order. Throws unless the text is well-formed XML 1.0. */
export function xmlElements(xml: string) {
  const elements: { name: string; attributes: Record<string, string>; text: string }[] = [];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) =>
    elements.push({ name, attributes: { ...attributes }, text: "" }),
  );
  parser.on("text", (text) => {
    const last = elements.at(-1);
    if (last) last.text += text;
  });
  parser.write(xml).close();
  return elements;
}
