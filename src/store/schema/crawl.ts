/** The schema for a boarding in progress, and for what one leaves behind. */

import * as v from "valibot";
import { ALL_MONSTERS, MONSTERS } from "../../content/monsters.ts";
import { FOUR_WAYS } from "../../core/geometry.ts";
import type { Remains } from "../../game/crawl/remains.ts";
import {
  AWARENESS,
  BEARINGS,
  type Crawl,
  type CrawlBoons,
  type CrawlOmen,
  FATES,
  type Fire,
  FOOTINGS,
  fullHealth,
  type LastSeen,
  type Monster,
  type Named,
  type Player,
  PURPOSES,
  type Purpose,
  type Survivor,
} from "../../game/crawl/state.ts";
import type { Pile } from "../../game/items/piles.ts";
import { tileAt } from "../../world/derelict/deck.ts";
import type { Stack } from "../../world/gear/item.ts";
import { exitOf } from "../../world/ruin/ruin.ts";
import { areDistinct, areWithin, isSized } from "./grids.ts";
import { holdingSchemas, peopleSchema } from "./items.ts";
import { loreSchema } from "./lore.ts";
import {
  between,
  DICE,
  type Fields,
  listOf,
  objectOf,
  peek,
  type Schema,
  TALLY,
  TEXT,
  WAY,
  wholeBetween,
} from "./parts.ts";
import { wreckOrRuinSchema } from "./ruin-fabric.ts";
import { missingFrom, type Unknowns } from "./unknowns.ts";
import { CELL, deckSchema, ROWS } from "./wreck.ts";

/** The most monsters, piles or fires on one deck. */
const MAX_ON_DECK = 5000;
/** The most that a creature's health, or any count of its turns, can be. */
const MAX_STAT = 10_000;
const MAX_BOON = 20;

const STAT = wholeBetween(0, MAX_STAT);
const BODY = { ...CELL, bleeding: STAT, burning: STAT, footing: v.picklist(FOOTINGS) };

const NAMED = { tag: TEXT, name: TEXT };
const BOON = wholeBetween(0, MAX_BOON);
const BOONS = objectOf<CrawlBoons>({
  health: BOON,
  lamp: BOON,
  medpatch: BOON,
  aim: between(0, 1),
  stealth: between(0, 1),
});
const OMEN = objectOf<CrawlOmen>({ mood: v.picklist(["stirred", "quiet"]), name: TEXT });
const PURPOSE = objectOf<Purpose>({ ...NAMED, type: v.picklist(PURPOSES) });
const FATE = objectOf<Crawl["fates"][number]>({ tag: TEXT, fate: v.picklist(FATES) });

export function crawlSchema(unknowns: Unknowns): Schema<Crawl> {
  return v.pipe(
    objectOf<Crawl>({
      ...remainsFields(unknowns),
      turn: TALLY,
      player: objectOf<Player>({ ...BODY, health: wholeBetween(1, MAX_STAT), digesting: STAT }),
      gear: holdingSchemas(unknowns).gear,
      lore: loreSchema(unknowns),
      fires: listOf(objectOf<Fire>({ ...CELL, turns: STAT }), MAX_ON_DECK),
      kills: TALLY,
      boons: BOONS,
      omen: v.nullable(OMEN),
      purposes: listOf(PURPOSE, MAX_ON_DECK),
      fates: listOf(FATE, MAX_ON_DECK),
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
    wreck: wreckOrRuinSchema(unknowns),
    dice: DICE,
    monsters: listOf(monsterSchema(unknowns, holdingSchemas(unknowns).stack), MAX_ON_DECK),
    lastId: TALLY,
    piles: pilesSchema(unknowns),
    memory: ROWS,
    lastSeen: objectOf<LastSeen>({ deck: deckSchema(unknowns), piles: pilesSchema(unknowns) }),
    logsRead: listOf(TALLY, MAX_ON_DECK),
    survivors: listOf(survivorSchema(unknowns), MAX_ON_DECK),
    planted: listOf(TEXT, MAX_ON_DECK),
    natives: listOf(
      unknowns.dropping("monster", (kind) => missingFrom(MONSTERS, kind), v.picklist(ALL_MONSTERS)),
      MAX_ON_DECK,
    ),
    sleptOff: STAT,
  };
}

function survivorSchema(unknowns: Unknowns): Schema<Survivor> {
  return objectOf<Survivor>({
    ...CELL,
    ...NAMED,
    people: peopleSchema(unknowns),
    health: wholeBetween(1, MAX_STAT),
    bearing: v.picklist(BEARINGS),
    spoke: TALLY,
  });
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
      quarry: v.optional(objectOf<Named>(NAMED)),
    }),
    v.check(({ health, awareness }) => health > 0 || awareness === "fallen"),
  );
  const unknownKindIn = (input: unknown) => missingFrom(MONSTERS, peek(input, "kind"));
  return unknowns.dropping("monster", unknownKindIn, monster);
}

function fitsItsWreck(remains: Remains): boolean {
  const { wreck, monsters, survivors, piles, memory, lastSeen, logsRead } = remains;
  return (
    areWithin(wreck.deck, [...monsters, ...survivors, ...piles, ...lastSeen.piles]) &&
    isSized(memory, wreck.deck) &&
    isSized(lastSeen.deck.rows, wreck.deck) &&
    logsRead.every((index) => index < wreck.logs.length)
  );
}

function isUnderWay({ wreck: { deck }, player, fires, boons }: Crawl): boolean {
  return (
    player.health <= fullHealth({ boons }) &&
    tileAt(deck, player.x, player.y).walkable &&
    areWithin(deck, fires)
  );
}

function hasWayIn({ wreck }: Remains): boolean {
  const { x, y } = exitOf(wreck);
  return FOUR_WAYS.some((way) => tileAt(wreck.deck, x + way.x, y + way.y).walkable);
}

function hasUniqueIds({ monsters, lastId }: Remains): boolean {
  const ids = monsters.map((monster) => monster.id);
  return areDistinct(ids) && ids.every((id) => id <= lastId);
}
