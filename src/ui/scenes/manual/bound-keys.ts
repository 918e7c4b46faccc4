/** The pages name keys as they come. The manual shows them as they are bound now. */
import { type Binding, firstKey, type KeyScreen, keyRows } from "../../keys.ts";

const defaultKeysOf = (binding: Binding) => binding.keys;

/** Gives the key that now does what `text` did on the first of these screens to have it. */
export function rebinder(screens: readonly KeyScreen[]): (text: string) => string {
  const bindings = screens.flatMap(({ keys }) => Object.values(keys));
  return (text) => {
    const isNamed = (key: string) => labelOf(key) === text;
    const binding = bindings.find((each) => defaultKeysOf(each).some(isNamed));
    if (!binding || binding.keys.some(isNamed)) return text;
    return labelOf(binding.keys[0] ?? "(no key)");
  };
}

/** The key reference, as a page of Markdown. */
export function keysPage(screens: readonly KeyScreen[]): string {
  const sections = screens.map(({ title, keys: table }) => {
    const rows = keyRows(table).map(
      ({ keys, help }) => `| ${keys.map(quoted).join(" ")} | ${help} |`,
    );
    return [`## ${title}`, "", "| Keys | Does |", "| --- | --- |", ...rows].join("\n");
  });
  return ["# Keys", ...sections].join("\n\n");
}

function labelOf(key: string): string {
  return firstKey({ keys: [key], help: "" });
}

/** Any key can be bound, even those that Markdown's tables and code are made with. */
function quoted(key: string): string {
  return `\`\` ${key.replaceAll("|", "\\|")} \`\``;
}
