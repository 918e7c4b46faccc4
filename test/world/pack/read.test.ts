import { describe, expect, test } from "bun:test";
import { COLOURS } from "../../../src/content/packs/colours.ts";
import { diceOf, exactly, spanning } from "../../../src/content/vault/rolls.ts";
import { folded } from "../../../src/world/pack/grammar/cursor.ts";
import { usualValues } from "../../../src/world/pack/grammar/fields.ts";
import { FORMS } from "../../../src/world/pack/parts/whole.ts";
import { packWith, RAT } from "./small-pack.ts";

const TOWN =
  "branch town name town levels 1 floor darkgray wall darkgray ltype town num_monsters 0 color white";

const creature = (cre) => packWith({ cre }).creatures[0];
const item = (text) => packWith({ item: text }).items[0];
const named = (name) => RAT.replace("rat", name);

describe("Downfall's samples", () => {
  test("the rat", () => {
    expect(creature(RAT)).toMatchObject({
      name: "rat",
      mind: "normal",
      glyph: "r",
      colour: COLOURS.grey,
      health: diceOf(2, 2),
      attacks: [diceOf(1, 2)],
      accuracy: diceOf(1, 3),
      evasion: exactly(1),
      armour: exactly(0),
      speed: exactly(9),
    });
  });

  test.each([
    ["on one line", RAT.replaceAll("\n", " ")],
    ["indented with tabs", RAT.replaceAll("\n", "\n\t")],
    ["with a byte-order mark and CRLF", `\ufeff${RAT.replaceAll("\n", "\r\n")}`],
    ["with CR alone", RAT.replaceAll("\n", "\r")],
    ["in capitals", RAT.toUpperCase().replace("RAT", "rat").replace(" R ", " r ")],
    ["among comments", RAT.replaceAll(" ", "(a (nested,\n\\) long) one)")],
  ])("the rat reads the same %s", (_, text) => {
    expect(creature(text)).toEqual(creature(RAT));
  });

  test.each([
    ["one line", TOWN],
    ["several", TOWN.replace(/(\S+ \S+) /g, "$1\n  ")],
  ])("the town and its connection, on %s", (_, town) => {
    const { branches, connections } = packWith({ lvl: `${town}\nbranch d\nconn town d 1 1` });
    expect(branches[0]).toMatchObject({
      id: "town",
      name: "town",
      levels: 1,
      floor: COLOURS.darkgrey,
      wall: COLOURS.darkgrey,
      layout: "town",
      creatureCount: exactly(0),
      colour: COLOURS.white,
      creatures: null,
      isPortal: false,
      isMapped: true,
    });
    expect(connections).toEqual([
      { from: { branch: "town", depth: 1 }, to: { branch: "d", depth: 1 } },
    ]);
  });

  test("a labyrinth with a list of monsters", () => {
    const lvl = `branch maze name The Long Way Round is_portal doesn't_map_out
      monsters list
        Rat
        wall crawler
      end`;
    expect(packWith({ cre: `${RAT}\n${named("wall crawler")}`, lvl }).branches[0]).toMatchObject({
      name: "The Long Way Round",
      creatures: ["rat", "wall crawler"],
      isPortal: true,
      isMapped: false,
    });
  });

  test.each(["itemuser", "spellcaster"])("the mind %s", (mind) => {
    expect(creature(RAT.replace("normal", mind)).mind).toBe(mind);
  });

  test("wp's lower probability is commoner, and f colours the class's glyph", () => {
    const { items } = packWith({ item: "armor a wp 30 2 f red\narmor b wp 5 8\narmor c wp 1 0" });
    expect(items.map(({ weight, odds }) => [weight, odds])).toEqual([
      [30, 50],
      [5, 12.5],
      [1, 0],
    ]);
    expect(items[0]).toMatchObject({ id: "armour/a", glyph: "[", colour: COLOURS.red });
  });

  test("effects keep their order, with and without parameters", () => {
    const { effects } = item("potion p on_quaff_p heal 2d2+3 on_quaff heal on_read teleport");
    expect(effects.quaff.map(({ amount }) => amount)).toEqual([diceOf(2, 2, 3), diceOf(1, 4)]);
    expect(effects.read).toMatchObject([{ name: "teleport" }]);
  });
});

test.each([
  ["2d2+3", diceOf(2, 2, 3)],
  ["2D6-1", diceOf(2, 6, -1)],
  ["d20", diceOf(1, 20)],
  ["3", exactly(3)],
  ["-0", exactly(0)],
  ["4..11", spanning(4, 11)],
])("the dice %s", (text, roll) => {
  expect(item(`weapon w damage ${text}`).damage).toEqual(roll);
});

test.each([
  ["\\(", "("],
  ["\\)", ")"],
  ["\\\\", "\\"],
  ['"', '"'],
  [",", ","],
  ["f", "f"],
  ["∩", "∩"],
])("the glyph %s", (written, glyph) => {
  expect(item(`weapon w dsp ${written} #0a0B0c`)).toMatchObject({ glyph, colour: 0x0a0b0c });
});

test.each([
  ["giant   sewer\trat", "giant sewer rat"],
  ["level drainer", "level drainer"],
  ["spirit level", "spirit level"],
  ['"high level mage"', "high level mage"],
  ["“high level mage”", "high level mage"],
  ["Og, the human \\(retired\\)", "Og, the human (retired)"],
  ['"rat (large)"', "rat (large)"],
  ["Ghoul's 鼠", "Ghoul's 鼠"],
])("the name %s", (written, name) => {
  expect(creature(named(written)).name).toBe(name);
});

test("a description is a quotation, or the rest of its line", () => {
  expect(creature(`${RAT} desc "Small." xp 4`)).toMatchObject({ description: "Small.", xp: 4 });
  expect(creature(`${RAT} desc Its level is low, so (hush)`).description).toBe(
    "Its level is low, so",
  );
});

test("parameters come in any order, and what is left out is the usual", () => {
  expect(creature(`${RAT} traits mean breathes 1/3 Acid erratic`).traits).toEqual([
    { name: "mean", amount: exactly(0), chance: 1, words: [] },
    { name: "breathes", amount: diceOf(6, 6), chance: 1 / 3, words: ["acid"] },
    { name: "erratic", amount: exactly(0), chance: 0.5, words: [] },
  ]);
});

test.each(["__proto__", "constructor", "toString"])("%s is only a name", (name) => {
  const pack = packWith({
    init: `kit weapon ${name}`,
    cre: named(name),
    item: `weapon ${name} fired 1 ${name}`,
    lvl: `branch ${name} monsters list ${name} end\ntrap ${name} does fall`,
  });
  expect(pack.branches[0]).toMatchObject({ id: name, creatures: [name] });
  expect(pack.kit[0].kind).toBe(`weapon/${name}`);
});

test("the game's own fields may stand before, between and after the kit", () => {
  const init =
    "slots 5 hunger NONE\nkit potion extra healing count 2\nfood 9\nkit potion x\nstrength 4";
  const pack = packWith({ init, item: "potion extra healing\npotion x" });
  expect(pack.figures).toMatchObject({ slots: 5, food: 9, strength: 4 });
  expect(pack.rules.hunger).toBe("none");
  expect(pack.kit.map(({ kind }) => kind)).toEqual(["potion/extra healing", "potion/x"]);
});

test("a class with nothing to find is never drawn", () => {
  const { classes } = packWith({ item: "class ring odds 5\nring r odds 0\nfood f\nprize p" });
  expect(Object.keys(classes).filter((name) => classes[name].odds > 0)).toEqual(["food"]);
});

test("every default can be read, and no keyword means two things in one place", () => {
  for (const forms of Object.values(FORMS)) {
    const own = forms.filter(({ heads }) => heads.length === 0);
    for (const form of forms) {
      expect(Object.values(usualValues(form.fields))).not.toContain(undefined);
      const fields = [...new Set([form, ...own])].flatMap((each) => Object.values(each.fields));
      const words = [...fields.flatMap((f) => f.keywords), ...forms.flatMap((f) => f.heads)];
      expect(words.map(folded)).toEqual([...new Set(words.map(folded))]);
    }
  }
});
