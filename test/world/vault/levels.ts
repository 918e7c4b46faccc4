import { DOOM } from "../../../src/content/packs/packs.ts";
import { creatureKind, itemKind } from "../../../src/world/pack/kinds.ts";
import { levelOf } from "../../../src/world/vault/level.ts";
import { loadPack } from "../pack/small-pack.ts";

export const doom = loadPack(DOOM);

export function tweaked(change) {
  const pack = structuredClone(doom);
  change(pack);
  return pack;
}

/** As first reached on the way down, but for any other fields of the order. */
export function levelAt(seed, depth, order = {}) {
  return levelOf({
    pack: doom,
    seed: String(seed),
    place: { branch: doom.branches[0].id, depth },
    visit: 0,
    hasPrize: false,
    isDeepest: true,
    foodless: 0,
    ...order,
  });
}

export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function classOf({ kind }) {
  return itemKind(doom, kind).class;
}

export function thingsOf({ things }, name) {
  return things.filter(({ item }) => classOf(item) === name);
}

/** With everything shown: `$` is a secret door, and `&` a hidden passage. */
export function pictureOf(level) {
  const cells = level.rows.map((row) => [...row]);
  const draw = ({ x, y }, glyph) => {
    cells[y][x] = glyph;
  };
  for (const secret of level.secrets) draw(secret, secret.terrain === "doorway" ? "$" : "&");
  for (const trap of level.traps) draw(trap, "^");
  for (const thing of level.things) draw(thing, itemKind(doom, thing.item.kind).glyph);
  for (const creature of level.creatures) draw(creature, creatureKind(doom, creature.kind).glyph);
  draw(level.start, "@");
  return cells.map((row) => row.join("").trimEnd()).join("\n");
}
