/** What the catalogue pins of a vault's level: a picture, its contents, and a checksum of it all. */
import { levelAt, pictureOf } from "./levels.ts";

/** Doom's creatures cast nothing and wear nothing, so these say nothing about its levels. */
const UNPINNED = ["magic", "fullMagic", "fading", "wielded", "worn"];

function pinned(key, value) {
  return UNPINNED.includes(key) ? undefined : value;
}

export function vaultPage(seed, depth) {
  const level = levelAt(seed, depth);
  const at = ({ x, y }) => `${x},${y}`.padEnd(7);
  const itemText = ({ kind, count, plus, charges, isCursed }) =>
    [count, kind, plus && `plus ${plus}`, charges && `[${charges}]`, isCursed && "cursed"]
      .filter(Boolean)
      .join(" ");
  return [
    `The vault of seed ${seed} at depth ${depth}: CRC-32 ${Bun.hash.crc32(JSON.stringify(level, pinned))}`,
    pictureOf(level),
    ...level.things.map((thing) => at(thing) + itemText(thing.item)),
    ...level.creatures.map((each) => `${at(each)}${each.kind}, ${each.health} hit points`),
    ...level.traps.map((trap) => at(trap) + trap.kind),
    "",
  ].join("\n");
}
