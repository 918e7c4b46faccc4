import { expect, test } from "bun:test";
import { roomWith, use } from "../effects/trials.ts";

/** Under a guise of the test's choosing. */
function nameOf(kind, fields = {}, lore = {}) {
  const v = roomWith("@", { bare: true });
  const { guise, ...known } = lore;
  const entry = v.state.knowledge[kind];
  if (entry) Object.assign(entry, known, { guise: { ...entry.guise, ...guise } });
  v.give(kind, fields);
  return v.view.inventory[0].name;
}

const AMBER = { guise: { name: "amber" } };
const OAK = { guise: { name: "oak", noun: "staff" } };
const TITLE = { guise: { name: "ab of ur" } };

test.each([
  ["an amber potion", "potion/healing", {}, AMBER],
  ["2 amber potions (tried)", "potion/healing", { count: 2 }, { ...AMBER, isTried: true }],
  ["3 potions of healing", "potion/healing", { count: 3 }, { isKnown: true }],
  ['2 scrolls titled "ab of ur"', "scroll/sleep", { count: 2 }, TITLE],
  ['2 scrolls called "box of ice"', "scroll/sleep", { count: 2 }, { label: "box of ice" }],
  ["an oak staff", "stick/fire", { isKnown: true }, OAK],
  ["a staff of fire", "stick/fire", {}, { ...OAK, isKnown: true }],
  [
    "a staff of fire (1 charge)",
    "stick/fire",
    { isKnown: true, charges: 1 },
    { ...OAK, isKnown: true },
  ],
  ["an amber ring", "ring/dexterity", { isKnown: true, plus: -1, isCursed: true }, AMBER],
  ["a ring of dexterity", "ring/dexterity", { plus: 2 }, { isKnown: true }],
  [
    "a cursed -1 ring of dexterity",
    "ring/dexterity",
    { isKnown: true, plus: -1, isCursed: true },
    { isKnown: true },
  ],
  ["a ring of stealth", "ring/stealth", { isKnown: true }, { isKnown: true }],
  ["an arrow", "weapon/arrow", { plus: -2, isCursed: true }, {}],
  ["a +0,+0 arrow", "weapon/arrow", { isKnown: true }, {}],
  ["12 +1,+0 darts", "weapon/dart", { count: 12, plus: 1, isKnown: true }, {}],
  ["plate mail", "armour/plate mail", { plus: 3 }, {}],
  [
    "protected +1 leather armour",
    "armour/leather armour",
    { plus: 1, isKnown: true, isProtected: true },
    {},
  ],
  ["2 rations", "food/ration", { count: 2 }, {}],
])("%s", (name, kind, fields, lore) => expect(nameOf(kind, fields, lore)).toBe(name));

test("the player's name for a kind stays text, and goes once the kind is known", () => {
  const v = roomWith("@", { bare: true });
  const { letter } = v.give("potion/healing", { count: 2 });
  v.play({ type: "call", letter, label: "\u001b[2J$& {x}\n" });
  expect(v.view.inventory[0].name).toEndWith('potions called "[2J$& {x}"');
  expect(v.view.discoveries).toMatchObject([{ name: null, label: "[2J$& {x}" }]);
  v.play({ type: "quaff", letter });
  expect(v.view.discoveries).toMatchObject([{ name: "potion of healing", label: null }]);
});

test("discoveries go by class, the known first, and then by name", () => {
  const v = roomWith("@");
  expect(v.view.discoveries).toEqual([]);
  const ids = [
    "scroll/magic mapping",
    "potion/restore strength",
    "potion/poison",
    "potion/healing",
  ];
  for (const id of ids) use(v, id);
  expect(v.view.discoveries.map(({ name }) => name)).toEqual([
    "potion of healing",
    "potion of poison",
    null,
    "scroll of magic mapping",
  ]);
});
