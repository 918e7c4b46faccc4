/** A stage with Downfall's rules, items and spells, and one kind of creature, drawn as `M`. */
import { DOWNFALL } from "../../../../src/content/packs/packs.ts";
import { exactly } from "../../../../src/content/vault/rolls.ts";
import { packOf } from "../../../../src/game/vault/vault.ts";
import { vault } from "../fixture.ts";

const NEVER = 1_000_000;
const PLAIN = {
  name: "mummer",
  glyph: "M",
  health: exactly(40),
  attacks: [exactly(1)],
  accuracy: exactly(100),
  evasion: exactly(0),
  armour: exactly(0),
  speed: exactly(10),
  depths: null,
};

/** `kind` changes the creature. Nobody regains anything with time, and the hero can outlast it. */
export function cavern(drawing, kind = {}, options = {}) {
  const tweak = (pack) => {
    Object.assign(pack, structuredClone(packOf(DOWNFALL)), { kit: [] });
    Object.assign(pack.rules, { healing: "none" }, options.rules);
    Object.assign(pack.figures, { magicTurns: NEVER, wandererWait: exactly(NEVER) });
    const rat = pack.creatures.find(({ name }) => name === "rat");
    pack.creatures = [{ ...rat, ...PLAIN, ...kind }];
    for (const branch of pack.branches) branch.creatures = [PLAIN.name];
    options.tweak?.(pack);
  };
  const v = vault(drawing, { awake: true, ...options, tweak });
  Object.assign(v.hero, { health: 5000, fullHealth: 5000, magic: 50, fullMagic: 50, level: 20 });
  return Object.assign(v, { it: v.creature("M") });
}

/** A cave one cell high, with this row in it. */
export function gallery(row, kind, options) {
  const wall = "*".repeat(row.length + 2);
  return cavern([wall, `*${row}*`, wall], kind, options);
}

export function costOf(v, name) {
  return v.pack.spells.find((spell) => spell.name === name).cost;
}

/** Two chambers, out of each other's sight and with no way between. */
export const CHAMBERS = ["************", "*@.M.***...*", "************"];
