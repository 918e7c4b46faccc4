/** The schema for a boarding in progress. */
import * as v from "valibot";
import { ALL_MONSTERS, MONSTERS } from "../../content/monsters.ts";
import type { DiceState } from "../../core/dice.ts";
import { inBounds, type Point } from "../../core/geometry.ts";
import {
  AWARENESS,
  type Crawl,
  type Fire,
  FOOTINGS,
  MAX_HEALTH,
  type Monster,
  type Pile,
  type Player,
} from "../../game/crawl/state.ts";
import { tileAt } from "../../world/derelict/deck.ts";
import type { Stack } from "../../world/gear/item.ts";
import { holdingSchemas } from "./items.ts";
import { loreSchema } from "./lore.ts";
import { listOf, objectOf, peek, type Schema, TALLY, wholeBetween } from "./parts.ts";
import { missingFrom, type Unknowns } from "./unknowns.ts";
import { CELL, fills, ROWS, wreckSchema } from "./wreck.ts";

/** The most monsters, piles or fires on one deck. */
const MAX_ON_DECK = 5000;
/** The most that a creature's health, or any count of its turns, can be. */
const MAX_STAT = 10_000;

const STAT = wholeBetween(0, MAX_STAT);
const STEP = wholeBetween(-1, 1);
const WORD = wholeBetween(-0x8000_0000, 0xffff_ffff);
const BODY = { ...CELL, bleeding: STAT, burning: STAT, footing: v.picklist(FOOTINGS) };

/** Dice that are all zeros roll nothing else, for ever. */
const DICE = v.pipe(
  objectOf<DiceState>({ a: WORD, b: WORD, c: WORD, d: WORD }),
  v.check(({ a, b, c, d }) => (a | b | c | d) !== 0),
);

export function crawlSchema(unknowns: Unknowns): Schema<Crawl> {
  const { gear, floor, stack } = holdingSchemas(unknowns);
  return v.pipe(
    objectOf<Crawl>({
      wreck: wreckSchema(unknowns),
      turn: TALLY,
      dice: DICE,
      player: objectOf<Player>({ ...BODY, health: wholeBetween(1, MAX_HEALTH), digesting: STAT }),
      gear,
      lore: loreSchema(unknowns),
      monsters: listOf(monsterSchema(unknowns, stack), MAX_ON_DECK),
      lastId: TALLY,
      piles: v.pipe(
        listOf(objectOf<Pile>({ ...CELL, stacks: floor }), MAX_ON_DECK),
        v.filterItems((pile) => pile.stacks.length > 0),
      ),
      fires: listOf(objectOf<Fire>({ ...CELL, turns: STAT }), MAX_ON_DECK),
      memory: ROWS,
      logsRead: listOf(TALLY, MAX_ON_DECK),
      kills: TALLY,
    }),
    v.check(fitsItsWreck),
    v.check(hasUniqueIds),
  );
}

function monsterSchema(
  unknowns: Unknowns,
  loot: Schema<Stack | undefined>,
): Schema<Monster | undefined> {
  const monster = v.pipe(
    objectOf<Monster>({
      ...BODY,
      health: wholeBetween(-MAX_STAT, MAX_STAT),
      id: TALLY,
      kind: v.picklist(ALL_MONSTERS),
      awareness: v.picklist(AWARENESS),
      cooldown: STAT,
      spent: TALLY,
      windUp: v.optional(objectOf<Point>({ x: STEP, y: STEP })),
      isLatched: v.optional(v.boolean()),
      loot: v.optional(loot),
    }),
    v.check(({ health, awareness }) => health > 0 || awareness === "fallen"),
  );
  const unknownKindIn = (input: unknown) => missingFrom(MONSTERS, peek(input, "kind"));
  return unknowns.dropping("monster", unknownKindIn, monster);
}

function fitsItsWreck({ wreck, player, monsters, piles, fires, memory, logsRead }: Crawl): boolean {
  return (
    tileAt(wreck.deck, player.x, player.y).walkable &&
    [...monsters, ...piles, ...fires].every(({ x, y }) => inBounds(wreck.deck, x, y)) &&
    fills(memory, wreck.deck) &&
    logsRead.every((index) => index < wreck.logs.length)
  );
}

function hasUniqueIds({ monsters, lastId }: Crawl): boolean {
  const ids = monsters.map((monster) => monster.id);
  return new Set(ids).size === ids.length && ids.every((id) => id <= lastId);
}
