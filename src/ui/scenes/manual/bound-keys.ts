/** The pages name keys as they come. The manual shows them as they are bound now. */
import { keyLabel, keyRows } from "../../keys.ts";
import type { Keyring } from "./keyring.ts";

/** Gives the key that now does what `text` did on the first of the named screens to have it. */
export function rebinder(
  { screens, defaults }: Keyring,
  names: readonly string[],
): (text: string) => string {
  const bindings = names
    .flatMap((wanted) => screens.filter(({ name }) => name === wanted))
    .flatMap(({ keys }) => Object.values(keys));
  return (text) => {
    const isNamed = (key: string) => keyLabel(key) === text;
    const binding = bindings.find((each) => defaults.get(each)?.some(isNamed));
    return !binding || binding.keys.some(isNamed) ? text : keyLabel(binding.keys[0] ?? text);
  };
}

/** The key reference, as a page of Markdown. */
export function keysPage({ screens }: Keyring): string {
  const sections = screens.map(({ title, keys: table }) => {
    const rows = keyRows(table).map(
      ({ keys, help }) => `| ${keys.map(quoted).join(" ")} | ${help} |`,
    );
    return [`## ${title}`, "", "| Keys | Does |", "| --- | --- |", ...rows].join("\n");
  });
  return ["# Keys", ...sections].join("\n\n");
}

/** Any key can be bound, even those that Markdown's tables and code are made with. */
function quoted(key: string): string {
  return `\`\` ${key.replaceAll("|", "\\|")} \`\``;
}
