/** Crawls drawn in ASCII: the tiles' own codes, `@` for you, and a digit for each cast member. */
import { Dice } from "../../../src/core/dice.ts";
import { DIRECTIONS } from "../../../src/core/geometry.ts";
import { beginCrawl } from "../../../src/game/crawl/begin.ts";
import { play } from "../../../src/game/crawl/play.ts";
import { lookAround } from "../../../src/game/crawl/vision.ts";
import { acquire, equippedAt, placeOf, startingGear } from "../../../src/game/items/gear.ts";
import { blankMemory } from "../../../src/game/turns/memory.ts";
import { ofType } from "../events.ts";

const WAIT = { type: "wait" };

export const weapon = (kind, ...affixes) => ({
  category: "weapon",
  kind,
  condition: "plain",
  affixes,
  spent: 0,
});
export const armour = (kind, wear = 0) => ({
  category: "armour",
  kind,
  condition: "plain",
  affixes: [],
  wear,
});
export const salvage = (kind) => ({ category: "salvage", kind });

/**
 * `cast` says what each digit is: a monster's kind, or an item. Monsters are already hunting unless
 * `asleep`; `using` is what you have ready or wear, besides your kit.
 */
export function crawlOf(picture, { cast = [], using = [], seed = 1, asleep = false } = {}) {
  const drawn = picture
    .trim()
    .split("\n")
    .map((row) => row.trim());
  const cellsWith = (mark) =>
    drawn.flatMap((row, y) => [...row].flatMap((glyph, x) => (glyph === mark ? [{ x, y }] : [])));
  const placed = cast.flatMap((what, index) =>
    cellsWith(String(index + 1)).map((at) => ({ what, at })),
  );
  const [player] = cellsWith("@");
  const deck = {
    width: drawn[0].length,
    height: drawn.length,
    rows: drawn.map((row) => row.replace(/[@1-9]/g, ".")),
  };
  const derelict = {
    name: "Fixture",
    people: "drift",
    hull: "hauler",
    danger: 1,
    deck,
    plates: [],
    rooms: [],
    airlock: cellsWith("0")[0] ?? { x: player.x - 1, y: player.y },
    logs: cellsWith("?").map((at, index) => ({ ...at, text: `Entry ${index}` })),
    monsters: placed
      .filter(({ what }) => !what.category)
      .map(({ what, at }) => ({ ...at, kind: what })),
    items: placed
      .filter(({ what }) => what.category)
      .map(({ what, at }) => ({ ...at, item: what, count: 1 })),
  };
  const crawl = beginCrawl(
    derelict,
    { gear: gearWith(using), lore: {} },
    Dice.at(String(seed), "test"),
  );
  Object.assign(crawl.player, player);
  crawl.memory = blankMemory(deck);
  lookAround(crawl);
  if (!asleep) for (const monster of crawl.monsters) monster.awareness = "hunting";
  return crawl;
}

function gearWith(items) {
  const gear = startingGear();
  for (const item of items) {
    const replaced = equippedAt(gear, placeOf(item));
    if (replaced) replaced.isEquipped = false;
    acquire(gear, { item, count: 1 }).isEquipped = true;
  }
  return gear;
}

/** Steps each way in turn, and returns all the events. */
export function go(crawl, ...directions) {
  return directions.flatMap((way) => play(crawl, { type: "step", step: DIRECTIONS[way] }));
}

export function wait(crawl, turns = 1) {
  return Array.from({ length: turns }).flatMap(() => play(crawl, WAIT));
}

export function fireAt(crawl, { x, y }) {
  return play(crawl, { type: "fire", at: { x, y } });
}

export const deeds = (events) => ofType(events, "did").map((event) => event.deed);
export const effects = (events) => ofType(events, "affected").map((event) => event.effect);

/** The results of one trial under many sets of dice. */
export function trials(count, trial) {
  return Array.from({ length: count }, (_, seed) => trial(seed));
}

export function shareOf(results) {
  return results.filter(Boolean).length / results.length;
}
