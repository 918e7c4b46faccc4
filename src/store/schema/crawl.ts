/** The schema for a boarding in progress, and for what one leaves behind. */
import * as v from "valibot";
import { ALL_MONSTERS, MONSTERS } from "../../content/monsters.ts";
import type { DiceState } from "../../core/dice.ts";
import { FOUR_WAYS, inBounds, type Point } from "../../core/geometry.ts";
import type { Remains } from "../../game/crawl/remains.ts";
import {
  AWARENESS,
  type Crawl,
  type Fire,
  FOOTINGS,
  type LastSeen,
  MAX_HEALTH,
  type Monster,
  type Player,
} from "../../game/crawl/state.ts";
import type { Pile } from "../../game/items/piles.ts";
import { tileAt } from "../../world/derelict/deck.ts";
import type { Stack } from "../../world/gear/item.ts";
import { holdingSchemas } from "./items.ts";
import { loreSchema } from "./lore.ts";
import { type Fields, listOf, objectOf, peek, type Schema, TALLY, wholeBetween } from "./parts.ts";
import { missingFrom, type Unknowns } from "./unknowns.ts";
import { CELL, deckSchema, fills, ROWS, wreckSchema } from "./wreck.ts";

/** The most monsters, piles or fires on one deck. */
const MAX_ON_DECK = 5000;
/** The most that a creature's health, or any count of its turns, can be. */
const MAX_STAT = 10_000;

const STAT = wholeBetween(0, MAX_STAT);
const STEP = wholeBetween(-1, 1);
export const WAY = objectOf<Point>({ x: STEP, y: STEP });
const WORD = wholeBetween(-0x8000_0000, 0xffff_ffff);
const BODY = { ...CELL, bleeding: STAT, burning: STAT, footing: v.picklist(FOOTINGS) };

/** Dice that are all zeros roll nothing else, for ever. */
export const DICE = v.pipe(
  objectOf<DiceState>({ a: WORD, b: WORD, c: WORD, d: WORD }),
  v.check(({ a, b, c, d }) => (a | b | c | d) !== 0),
);

export function crawlSchema(unknowns: Unknowns): Schema<Crawl> {
  return v.pipe(
    objectOf<Crawl>({
      ...remainsFields(unknowns),
      turn: TALLY,
      player: objectOf<Player>({ ...BODY, health: wholeBetween(1, MAX_HEALTH), digesting: STAT }),
      gear: holdingSchemas(unknowns).gear,
      lore: loreSchema(unknowns),
      fires: listOf(objectOf<Fire>({ ...CELL, turns: STAT }), MAX_ON_DECK),
      kills: TALLY,
    }),
    v.check((crawl) => fitsItsWreck(crawl) && hasUniqueIds(crawl) && isUnderWay(crawl)),
  );
}

export function remainsSchema(unknowns: Unknowns): Schema<Remains> {
  return v.pipe(
    objectOf<Remains>(remainsFields(unknowns)),
    v.check((remains) => fitsItsWreck(remains) && hasUniqueIds(remains) && hasWayIn(remains)),
  );
}

function remainsFields(unknowns: Unknowns): Fields<Remains> {
  return {
    wreck: wreckSchema(unknowns),
    dice: DICE,
    monsters: listOf(monsterSchema(unknowns, holdingSchemas(unknowns).stack), MAX_ON_DECK),
    lastId: TALLY,
    piles: pilesSchema(unknowns),
    memory: ROWS,
    lastSeen: objectOf<LastSeen>({ deck: deckSchema(unknowns), piles: pilesSchema(unknowns) }),
    logsRead: listOf(TALLY, MAX_ON_DECK),
  };
}

export function pilesSchema(unknowns: Unknowns): Schema<Pile[]> {
  return v.pipe(
    listOf(objectOf<Pile>({ ...CELL, stacks: holdingSchemas(unknowns).floor }), MAX_ON_DECK),
    v.filterItems((pile) => pile.stacks.length > 0),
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
      windUp: v.optional(WAY),
      isLatched: v.optional(v.boolean()),
      loot: v.optional(loot),
    }),
    v.check(({ health, awareness }) => health > 0 || awareness === "fallen"),
  );
  const unknownKindIn = (input: unknown) => missingFrom(MONSTERS, peek(input, "kind"));
  return unknowns.dropping("monster", unknownKindIn, monster);
}

function fitsItsWreck({ wreck, monsters, piles, memory, lastSeen, logsRead }: Remains): boolean {
  return (
    [...monsters, ...piles, ...lastSeen.piles].every(({ x, y }) => inBounds(wreck.deck, x, y)) &&
    fills(memory, wreck.deck) &&
    fills(lastSeen.deck.rows, wreck.deck) &&
    logsRead.every((index) => index < wreck.logs.length)
  );
}

function isUnderWay({ wreck: { deck }, player, fires }: Crawl): boolean {
  return (
    tileAt(deck, player.x, player.y).walkable && fires.every(({ x, y }) => inBounds(deck, x, y))
  );
}

function hasWayIn({ wreck: { deck, airlock } }: Remains): boolean {
  return FOUR_WAYS.some((way) => tileAt(deck, airlock.x + way.x, airlock.y + way.y).walkable);
}

function hasUniqueIds({ monsters, lastId }: Remains): boolean {
  const ids = monsters.map((monster) => monster.id);
  return new Set(ids).size === ids.length && ids.every((id) => id <= lastId);
}
