import { expect, test } from "bun:test";
import { DOOM } from "../../../src/content/packs/packs.ts";
import { FIGURES } from "../../../src/content/vault/figures.ts";
import { diceOf, exactly, rollText, spanning } from "../../../src/content/vault/rolls.ts";
import { chanceText, diceText } from "../../../src/world/pack/grammar/numbers.ts";
import { itemKind } from "../../../src/world/pack/kinds.ts";
import * as ROGUE from "./rogue-tables.ts";
import { loadPack } from "./small-pack.ts";

const pack = loadPack(DOOM);
const FLAGS = {
  mean: "mean",
  flying: "fly",
  regenerating: "regen",
  greedy: "greedy",
  invisible: "invisible",
};

const ofClass = (name) => pack.items.filter((item) => item.class === name);
const priced = ({ name, odds, worth }) => ({ name, odds: `${odds}`, worth: `${worth}` });
const byName = (kinds, show) =>
  Object.fromEntries(kinds.map((kind) => [kind.name, show(kind)]).filter(([, shown]) => shown));

function callText({ name, words, amount, chance }) {
  const numbers = [diceText(amount), chanceText(chance)].filter((n) => n !== "0" && n !== "100%");
  return [name, ...words, ...numbers].join(" ");
}
const callsText = (calls) => calls.map(callText).join(", ");
const effectsOf = (name, use) => byName(ofClass(name), (item) => callsText(item.effects[use]));

test("the monsters are Rogue's, in order of rank", () => {
  const rows = pack.creatures.map((kind) => ({
    glyph: kind.glyph,
    name: kind.name,
    level: `${kind.level}`,
    ac: `${10 - Number(rollText(kind.armour))}`,
    xp: `${kind.xp}`,
    attacks: kind.attacks.map(rollText).join(", "),
    carry: `${Math.round(kind.carries * 100)}`,
    wanders: kind.wanders ? "y" : "n",
    flags: kind.traits.flatMap(({ name }) => FLAGS[name] ?? []).join(", "),
  }));
  expect(rows).toEqual(ROGUE.MONSTERS);
  for (const kind of pack.creatures) expect(kind.health).toEqual(diceOf(kind.level, 8));
});

test("each monster has its special, and no other has one", () => {
  const specials = (kind) => callsText(kind.traits.filter(({ name }) => !FLAGS[name]));
  expect(byName(pack.creatures, specials)).toEqual({
    bat: "erratic 50%",
    "ice monster": "freezes 2..3",
    rattlesnake: "sapsStrength 1",
    leprechaun: "stealsGold",
    aquator: "rusts",
    nymph: "stealsItem",
    "venus flytrap": "rooted, holds",
    wraith: "drainsLevel 1d10 15%",
    phantom: "erratic 20%",
    xeroc: "mimics",
    medusa: "gazes 19..20",
    vampire: "drainsHealth 1d3 30%",
    dragon: "breathes fire 6d6 20%, resists fire",
  });
});

test("the potions", () => {
  expect(ofClass("potion").map(priced)).toEqual(ROGUE.POTIONS);
  expect(effectsOf("potion", "quaff")).toEqual({
    confusion: "become confused 19..20",
    hallucination: "become hallucinating 808..892",
    poison: "poison 1d3, cure hallucinating",
    "gain strength": "gainStrength 1",
    "see invisible": "become seeingInvisible 808..892, cure blind",
    healing: "heal 1d4, cure blind",
    "monster detection": "become sensingCreatures 20",
    "magic detection": "detectMagic",
    "raise level": "raiseLevel",
    "extra healing": "healGreatly 1d8, cure blind hallucinating",
    "haste self": "haste 4..7",
    "restore strength": "restoreStrength",
    blindness: "become blind 808..892",
    levitation: "become levitating 29..31",
  });
});

test("the scrolls", () => {
  expect(ofClass("scroll").map(priced)).toEqual(ROGUE.SCROLLS);
  expect(effectsOf("scroll", "read")).toEqual({
    "monster confusion": "become confusingTouch 1",
    "magic mapping": "magicMapping",
    "hold monster": "holdCreatures 2",
    sleep: "become asleep 4..8",
    "enchant armour": "enchantArmour 1",
    "identify potion": "identify potion",
    "identify scroll": "identify scroll",
    "identify weapon": "identify weapon",
    "identify armour": "identify armour",
    "identify ring or stick": "identify ring stick",
    "scare monster": "laughter",
    "food detection": "detect food",
    teleportation: "teleport",
    "enchant weapon": "enchantWeapon 1",
    "create monster": "createCreature",
    "remove curse": "removeCurse",
    "aggravate monsters": "aggravate",
    "protect armour": "protectArmour",
  });
});

test("the rings", () => {
  const rows = ofClass("ring").map(({ hunger: { amount, chance }, pluses, ...ring }) => ({
    ...priced(ring),
    food: chance === 1 ? `${amount}` : `${amount} in ${1 / chance}`,
    hasValue: { "-1,1,2": "y", "": "n" }[pluses.join()],
  }));
  expect(rows).toEqual(ROGUE.RINGS);
  expect(byName(ofClass("ring"), (ring) => callsText(ring.powers))).toEqual({
    protection: "protection",
    "add strength": "strength",
    "sustain strength": "sustainStrength",
    searching: "searching",
    "see invisible": "seeInvisible",
    "aggravate monster": "aggravation",
    dexterity: "accuracy",
    "increase damage": "damage",
    regeneration: "regeneration 1",
    teleportation: "teleportation 2%",
    stealth: "stealth",
    "maintain armour": "maintainArmour",
  });
});

test("the sticks", () => {
  expect(ofClass("stick").map(priced)).toEqual(ROGUE.STICKS);
  expect(effectsOf("stick", "zap")).toEqual({
    light: "light",
    invisibility: "makeInvisible",
    lightning: "bolt lightning 6d6",
    fire: "bolt fire 6d6",
    cold: "bolt ice 6d6",
    polymorph: "polymorph",
    "magic missile": "magicMissile 2..5",
    "haste monster": "hasteCreature",
    "slow monster": "slowCreature",
    "drain life": "drainLife",
    nothing: "nothing",
    "teleport away": "teleportAway",
    "teleport to": "teleportTo",
    cancellation: "cancel",
  });
  for (const { name, charges } of ofClass("stick")) {
    expect(diceText(charges)).toBe(name === "light" ? "10..19" : "3..7");
  }
  const clubs = pack.classes.stick.guises.map(({ noun, damage }) => `${noun} ${rollText(damage)}`);
  expect(clubs).toEqual([...Array(12).fill("wand 1d1"), ...Array(12).fill("staff 2d3")]);
});

test("the weapons", () => {
  const rows = ofClass("weapon").map((weapon) => ({
    ...priced(weapon),
    wielded: rollText(weapon.damage),
    thrown: rollText(weapon.thrown),
    fired: weapon.fired ? rollText(weapon.fired.damage) : "",
    found: weapon.bundle ? diceText(weapon.bundle) : "1",
  }));
  expect(rows).toEqual(ROGUE.WEAPONS);
  expect(itemKind(pack, "weapon/arrow").fired.from).toBe("weapon/short bow");
});

test("the armours", () => {
  const rows = ofClass("armour").map((suit) => ({
    ...priced(suit),
    name: suit.name.replace(/ armour$|(?<!ring) mail$/, ""),
    ac: `${10 - Number(rollText(suit.armour))}`,
  }));
  expect(rows).toEqual(ROGUE.ARMOURS);
});

test("food, the Amulet, and the items with flags", () => {
  expect(ofClass("food").map(priced)).toEqual([
    { name: "ration", odds: "90", worth: "2" },
    { name: "fruit", odds: "10", worth: "2" },
  ]);
  expect(effectsOf("food", "eat")).toEqual({
    ration: "nourish 1100..1499, gainXp 1 29%",
    fruit: "nourish 1100..1499",
  });
  expect(ofClass("prize")).toMatchObject([
    { name: "Amulet of Yendor", worth: 1000, hunger: { amount: -1, chance: 1 } },
  ]);
  expect(pack.items.flatMap(({ id, flags }) => flags.map((flag) => `${id}: ${flag}`))).toEqual([
    "armour/leather armour: rustproof",
    "scroll/scare monster: scary",
    "ring/aggravate monster: cursed",
    "ring/teleportation: cursed",
  ]);
});

test("the classes' glyphs, odds and curses", () => {
  const found = Object.entries(pack.classes).filter(([, { odds }]) => odds > 0);
  expect(found.map(([name, c]) => [name, c.glyph, c.odds, c.cursed, c.blessed])).toEqual([
    ["food", ":", 16, 0, 0],
    ["weapon", ")", 7, 0.1, 0.05],
    ["armour", "]", 7, 0.2, 0.08],
    ["ring", "=", 4, 0, 0],
    ["stick", "/", 4, 0, 0],
    ["potion", "!", 26, 0, 0],
    ["scroll", "?", 36, 0, 0],
  ]);
  for (const [name, { enchantment }] of found) {
    expect(ofClass(name).reduce((sum, { odds }) => sum + odds, 0)).toBe(100);
    expect(enchantment).toEqual(spanning(1, 3));
  }
});

test("no unknown item gives itself away by its look", () => {
  for (const name of ["potion", "scroll", "ring", "stick"]) {
    const { glyph, colour, guises, syllables } = pack.classes[name];
    expect(guises.length + syllables.length).toBeGreaterThan(ofClass(name).length);
    for (const item of ofClass(name)) expect(item).toMatchObject({ glyph, colour });
  }
});

test("the eight traps, all as likely", () => {
  expect(byName(pack.traps, ({ odds, does, item }) => [odds, callText(does), item])).toEqual({
    trapdoor: [1, "fall", null],
    "arrow trap": [1, "arrow 1d6", "weapon/arrow"],
    "sleeping gas trap": [1, "gas 5", null],
    "bear trap": [1, "snare 3", null],
    "teleport trap": [1, "teleport", null],
    "poison dart trap": [1, "dart 1d4", null],
    "rust trap": [1, "rust", null],
    "mysterious trap": [1, "mystery", null],
  });
});

test("the hero and the kit", () => {
  expect(pack.hero).toMatchObject({
    health: exactly(12),
    attacks: [diceOf(1, 4)],
    armour: exactly(0),
  });
  expect(
    pack.kit.map((k) => [k.kind, diceText(k.count), k.plus, k.damagePlus, k.isEquipped]),
  ).toEqual([
    ["food/ration", "1", 0, 0, false],
    ["armour/ring mail", "1", 1, 0, true],
    ["weapon/mace", "1", 1, 1, true],
    ["weapon/short bow", "1", 1, 0, false],
    ["weapon/arrow", "25..39", 0, 0, false],
  ]);
});

test("the tables of strength and experience", () => {
  for (const { strength, hit, damage } of ROGUE.STRENGTHS) {
    const [from, to = from] = strength.split("-").map(Number);
    for (let value = from; value <= to; value++) {
      const band = pack.strengthBands.findLast((candidate) => candidate.from <= value);
      expect([value, band.hit, band.damage]).toEqual([value, Number(hit), Number(damage)]);
    }
  }
  expect(pack.xpLevels).toEqual([
    10, 20, 40, 80, 160, 320, 640, 1300, 2600, 5200, 13000, 26000, 50000, 100000, 200000, 400000,
    800000, 2000000, 4000000, 8000000,
  ]);
});

test("its figures are the engine's usual ones, which are Rogue's, and it has one endless branch", () => {
  for (const [name, { usual }] of Object.entries(FIGURES)) {
    expect([name, pack.figures[name]]).toEqual([name, usual]);
  }
  expect(pack.figures).toMatchObject({ slots: 23, food: 1300, prizeDepth: 26, itemChance: 0.36 });
  expect(pack.branches).toMatchObject([{ levels: null, layout: "rooms", width: 80, height: 22 }]);
});

test("everything has a description of its own, and every monster a colour of its own", () => {
  const lines = [pack.hero, ...pack.creatures, ...pack.items, ...pack.traps].map(
    (k) => k.description,
  );
  expect(new Set(lines).size).toBe(lines.length);
  for (const line of lines) expect(line).toMatch(/^[A-Z].{10,76}\.$/);
  expect(new Set(pack.creatures.map(({ colour }) => colour)).size).toBe(26);
});
