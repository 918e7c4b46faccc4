import { expect, test } from "bun:test";
import { KEY_SCREENS } from "../../src/ui/key-tables.ts";
import { KEY_ACTIONS } from "../../src/ui/keymap/actions.ts";
import { keyRows } from "../../src/ui/keys.ts";

const KEY_TABLES = Object.fromEntries(KEY_SCREENS.map(({ title, keys }) => [title, keys]));

const REFERENCE = Bun.file(new URL("../../docs/keys.md", import.meta.url));

const keysOf = (table) => Object.values(table).flatMap((binding) => binding.keys);
const { Everywhere, ...screens } = KEY_TABLES;

test.each(Object.keys(screens))("%s: no key does two things", (screen) => {
  const keys = [...keysOf(screens[screen]), ...keysOf(Everywhere)];
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

function sectionOf([heading, table]) {
  const rows = keyRows(table).map(({ keys, help }) => {
    return `| ${keys.map((key) => `\`${key}\``).join(" ")} | ${help} |`;
  });
  return [`## ${heading}`, "", "| Keys | Does |", "| --- | --- |", ...rows, ""].join("\n");
}

function namesSection() {
  const actions = KEY_ACTIONS.filter((action) => !action.isFixed);
  const rows = [...Map.groupBy(actions, (action) => action.section)].map(([section, own]) => {
    const names = own.map(({ name, defaults }) => `${name} \`${defaults[0]}\``);
    return `| \`[keys.${section}]\` | ${names.join(", ")} |`;
  });
  const head = ["| Header | Actions, each with its first key |", "| --- | --- |"];
  return ["## Names in config.toml", "", ...head, ...rows, ""].join("\n");
}

test("docs/keys.md says what the tables say", async () => {
  const page = [
    "# Keys\n",
    "`?` lists these for the screen that you are on. This page is made from the game's own key tables, by",
    "`UPDATE_DOCS=1 scripts/test keys`. [Settings](settings.md) says how to change them.\n",
    ...Object.entries(KEY_TABLES).map(sectionOf),
    namesSection(),
  ].join("\n");
  if (process.env.UPDATE_DOCS) await Bun.write(REFERENCE, page);
  expect(await REFERENCE.text()).toBe(page);
});
