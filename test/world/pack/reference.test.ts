import { expect, test } from "bun:test";
import { COLOURS } from "../../../src/content/packs/colours.ts";
import { EFFECTS, POWERS, TRAITS, TRAPS } from "../../../src/content/vault/calls.ts";
import { CONDITIONS } from "../../../src/content/vault/conditions.ts";
import { ITEM_CLASSES, LAYOUTS, MINDS, RULES } from "../../../src/content/vault/rules.ts";
import { TERRAINS } from "../../../src/content/vault/terrain.ts";
import { WORDS } from "../../../src/world/pack/forms/calls.ts";
import { CREATURE } from "../../../src/world/pack/forms/creatures.ts";
import { CLASS, ITEM } from "../../../src/world/pack/forms/items.ts";
import { BRANCH, GROUND, TRAP } from "../../../src/world/pack/forms/levels.ts";
import { FIGURE_FIELDS, GAME_FIELDS, KIT } from "../../../src/world/pack/forms/settings.ts";
import { SPELL } from "../../../src/world/pack/forms/spells.ts";
import { spelt } from "../../../src/world/pack/grammar/arguments.ts";
import { chanceText, diceText } from "../../../src/world/pack/grammar/numbers.ts";
import { loadPack } from "./small-pack.ts";

const PAGE = Bun.file(new URL("../../../docs/packs.md", import.meta.url));
/** A table or a list of names, after the comment that says which it is. */
const MADE = /^<!-- (.+) -->\n\n(?:.+\n)*/gm;
const EXAMPLE = /^```\n\( (\w+\.cfg) \)\n([^`]+)```/gm;

const code = (text) => `\`${text.replaceAll("|", "\\|")}\``;
const names = (list) => `${list.map((name) => code(spelt(name))).join(", ")}.\n`;

function table(headings, rows) {
  const all = [headings, headings.map(() => "---"), ...rows];
  return all.map((cells) => `| ${cells.join(" | ")} |\n`).join("");
}

function fieldTable(fields) {
  const rows = Object.values(fields).map(({ keywords, argument, times, usual, help }) => [
    code(`${keywords[0]} ${argument.shape}`.trim()),
    times === "once" ? "needed" : (usual ?? ""),
    times === "any" ? `${help} May repeat.` : help,
  ]);
  return table(["Field", "If left out", "Means"], rows);
}

function callTable(heading, signatures) {
  const rows = Object.entries(signatures).map(([name, { help, amount, chance, words }]) => {
    const word = words === "element" ? "ELEMENT" : words && `${WORDS[words].shape} ...`;
    const parts = [spelt(name), word, amount && diceText(amount), chance && chanceText(chance)];
    return [code(parts.filter(Boolean).join(" ")), help];
  });
  return table([heading, "Means"], rows);
}

function helpRows(helps, prefix = "") {
  return Object.entries(helps).map(([name, help]) => [code(prefix + spelt(name)), help]);
}

const ruleRows = Object.entries(RULES).flatMap(([matter, rules]) =>
  helpRows(rules, `${spelt(matter)} `),
);

const PARTS = {
  game: fieldTable(GAME_FIELDS),
  rules: table(["Rule", "Means"], ruleRows),
  figures: fieldTable(FIGURE_FIELDS),
  kit: fieldTable(KIT.fields),
  spell: fieldTable(SPELL.fields),
  minds: table(["Mind", "Means"], helpRows(MINDS)),
  creature: fieldTable(CREATURE.fields),
  traits: callTable("Trait", TRAITS),
  classes: names(ITEM_CLASSES),
  item: fieldTable(ITEM.fields),
  class: fieldTable(CLASS.fields),
  effects: callTable("Effect", EFFECTS),
  conditions: names(Object.keys(CONDITIONS)),
  powers: callTable("Power", POWERS),
  branch: fieldTable(BRANCH.fields),
  layouts: table(["Layout", "Means"], helpRows(LAYOUTS)),
  trap: fieldTable(TRAP.fields),
  actions: callTable("Action", TRAPS),
  terrains: names(TERRAINS),
  terrain: fieldTable(GROUND.fields),
  colours: names(Object.keys(COLOURS)),
};

async function examplePack() {
  const examples = [...(await PAGE.text()).matchAll(EXAMPLE)];
  return {
    name: "cellar",
    files: Object.fromEntries(examples.map(([, file, text]) => [file, text])),
  };
}

test("docs/packs.md says what the tables say (UPDATE_DOCS=1 makes it so)", async () => {
  const made = [];
  const page = (await PAGE.text()).replace(MADE, (_, part) => {
    made.push(part);
    return `<!-- ${part} -->\n\n${PARTS[part]}`;
  });
  if (process.env.UPDATE_DOCS) await Bun.write(PAGE, page);
  expect(await PAGE.text()).toBe(page);
  expect(made).toEqual(Object.keys(PARTS));
});

test("its example is a whole pack", async () => {
  const pack = loadPack(await examplePack());
  expect(pack).toMatchObject({ title: "The Cellar", creatures: { length: 2 } });
});
