/** The pages name keys as they come. The manual shows them as they are bound now. */
import { KEY_SCREENS } from "../../key-tables.ts";
import { KEY_ACTIONS } from "../../keymap/actions.ts";
import { keyLabel, keyRows } from "../../keys.ts";

/** Each binding's list of keys, and what it held before any was rebound. */
const DEFAULTS = new Map(
  KEY_ACTIONS.flatMap(({ seats }) => seats).map(({ list, defaults }) => [list, defaults]),
);

/** Gives the key that now does what `text` did on the first of the named screens to have it. */
export function boundKey(text: string, screens: readonly string[]): string {
  const isNamed = (key: string) => keyLabel(key) === text;
  const binding = screens
    .flatMap((wanted) => KEY_SCREENS.filter(({ name }) => name === wanted))
    .flatMap(({ keys }) => Object.values(keys))
    .find((each) => DEFAULTS.get(each.keys)?.some(isNamed));
  return !binding || binding.keys.some(isNamed) ? text : keyLabel(binding.keys[0] ?? text);
}

/** The key reference, as a page of Markdown. */
export function keysPage(): string {
  const sections = KEY_SCREENS.map(({ title, keys: table }) => {
    const rows = keyRows(table).map(
      ({ keys, help }) => `| ${keys.map(quoted).join(" ")} | ${help} |`,
    );
    return tableSection(title, "| Keys | Does |", rows);
  });
  return ["# Keys", ...sections, namesSection()].join("\n\n");
}

/** What config.toml calls each action. */
function namesSection(): string {
  const rebindable = KEY_ACTIONS.filter((action) => !action.isFixed);
  const rows = Array.from(
    Map.groupBy(rebindable, (action) => action.section),
    ([section, actions]) =>
      `| \`[keys.${section}]\` | ${actions.map(({ name }) => name).join(", ")} |`,
  );
  return tableSection("Names in config.toml", "| Header | Actions |", rows);
}

function tableSection(title: string, headings: string, rows: readonly string[]): string {
  return [`## ${title}`, "", headings, "| --- | --- |", ...rows].join("\n");
}

/** Any key can be bound, even those that Markdown's tables and code are made with. */
function quoted(key: string): string {
  return `\`\` ${key.replaceAll("|", "\\|")} \`\``;
}
