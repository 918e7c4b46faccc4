/** All that is worth pointing out in a wreck. */
import { FALLEN_GLYPH } from "../../../art/crawl/figures.ts";
import { DRAUGHT_GLYPH } from "../../../art/ruin/paint.ts";
import { THEME } from "../../../art/theme.ts";
import type { Tile } from "../../../content/tiles/tile.ts";
import { TILES } from "../../../content/tiles.ts";
import type { CellSet } from "../../../core/cell-set.ts";
import { type Point, pointOf, samePoint, stepsBetween } from "../../../core/geometry.ts";
import { span } from "../../../core/spans.ts";
import { counted } from "../../../core/words.ts";
import { threatOf } from "../../../game/crawl/hazards.ts";
import { knownDraughts } from "../../../game/crawl/secrets.ts";
import type { Crawl, Monster } from "../../../game/crawl/state.ts";
import { DISGUISE, isDisguised } from "../../../game/crawl/terrain.ts";
import { fallenInSight, monstersInSight, tilesInSight } from "../../../game/crawl/vision.ts";
import { stepsToAirlock } from "../../../game/crawl/wayfinding.ts";
import { kindAt } from "../../../world/derelict/deck.ts";
import type { Stack } from "../../../world/gear/item.ts";
import { exitOf, tileIn } from "../../../world/ruin/ruin.ts";
import type { Sight } from "../../turns/place.ts";
import { nearestTo, sightOfStack } from "../../turns/sights.ts";
import { labelled, stackLabel } from "../../words/labels.ts";
import { monsterState } from "../../words/monsters.ts";
import { wordsFor } from "../../words/premises.ts";
import { survivorState } from "../../words/sought.ts";
import { monsterLabel, survivorLabel } from "./vitals.ts";

/** Of fires and of drums, of which a hold may have dozens. */
const MOST_OF_A_KIND = 3;

/** The airlock is always last, even out of sight. */
export function sightsInWreck(crawl: Crawl, sight: CellSet): Sight[] {
  const isInSight = ({ x, y }: Point) => sight.has(x, y);
  const nearest = (sights: Sight[]) => nearestTo(crawl.player, sights);
  const tiles = (isWanted: (tile: Tile) => boolean) =>
    tilesInSight(crawl, sight, isWanted).map((at) => tileSight(crawl, at));
  const fires = crawl.fires
    .filter(isInSight)
    .map((fire) => ({ at: pointOf(fire), label: labelled("▲", THEME.warning, "fire") }));
  return [
    ...[...monstersInSight(crawl, sight), ...fallenInSight(crawl, sight)].map(monsterSight),
    ...survivorsInSight(crawl, sight),
    ...nearest(fires).slice(0, MOST_OF_A_KIND),
    ...draughtsInSight(crawl, sight),
    ...thingsInSight(crawl, sight).map((thing) => thingSight(crawl, thing)),
    ...tiles((tile) => tile === TILES.door || tile === TILES["open-door"]),
    ...tiles((tile) => tile.fire === "explodes").slice(0, MOST_OF_A_KIND),
    airlockSight(crawl),
  ];
}

const DRAUGHT = labelled(DRAUGHT_GLYPH, THEME.key, "draught");

export function draughtsInSight(crawl: Crawl, sight: CellSet): Sight[] {
  return knownDraughts(crawl)
    .filter(({ x, y }) => sight.has(x, y))
    .map((at) => ({ at, label: DRAUGHT, note: [span("search", THEME.label)] }));
}

export function survivorsInSight({ survivors }: Crawl, sight: CellSet): Sight[] {
  return survivors
    .filter(({ x, y }) => sight.has(x, y))
    .map((each) => ({
      at: pointOf(each),
      label: survivorLabel(each),
      note: [survivorState(each)],
    }));
}

/** Something to pick up, a lurker that passes for that, or an unread log. */
export type Thing = Point & ({ kind: "salvage" | "lure"; stack: Stack } | { kind: "log" });

/** Nearest first. */
export function thingsInSight(crawl: Crawl, sight: CellSet): Thing[] {
  const { piles, monsters, wreck, logsRead, player } = crawl;
  const lure = { item: DISGUISE, count: 1 };
  const unread = wreck.logs.filter((_, index) => !logsRead.includes(index));
  const things = [
    ...piles.flatMap(({ x, y, stacks }) =>
      stacks.map((stack): Thing => ({ x, y, kind: "salvage", stack })),
    ),
    ...monsters.filter(isDisguised).map(({ x, y }): Thing => ({ x, y, kind: "lure", stack: lure })),
    ...unread.map(({ x, y }): Thing => ({ x, y, kind: "log" })),
  ];
  return things
    .filter(({ x, y }) => sight.has(x, y))
    .sort((a, b) => stepsBetween(a, player) - stepsBetween(b, player));
}

/** A lurker's one tell is that it has no weight. */
export function thingSight({ wreck }: Crawl, thing: Thing): Sight {
  const at = pointOf(thing);
  if (thing.kind === "salvage") return sightOfStack(at, thing.stack);
  if (thing.kind !== "log") return { at, label: stackLabel(thing.stack) };
  const { glyph, colour } = tileIn(wreck, "log-terminal");
  return { at, label: labelled(glyph, colour, wordsFor(wreck).log), note: "unread" };
}

export function airlockSight(crawl: Crawl): Sight {
  const steps = stepsToAirlock(crawl);
  const { glyph, colour, name } = tileIn(crawl.wreck, "airlock");
  const note = [span(steps === Infinity ? "" : counted(steps, "step"), colour)];
  return { at: exitOf(crawl.wreck), label: labelled(glyph, colour, name), note };
}

/** The monster in sight that has given warning it will strike a cell next turn. */
export function strikerOf(crawl: Crawl, sight: CellSet, cell: Point): Monster | undefined {
  return monstersInSight(crawl, sight).find((monster) =>
    threatOf(crawl, monster).some((marked) => samePoint(marked, cell)),
  );
}

function monsterSight(monster: Monster): Sight {
  return {
    at: pointOf(monster),
    label: monsterLabel(monster, monster.awareness === "fallen" ? FALLEN_GLYPH : undefined),
    note: [monsterState(monster)],
  };
}

function tileSight({ wreck }: Crawl, at: Point): Sight {
  const { glyph, colour, name } = tileIn(wreck, kindAt(wreck.deck, at.x, at.y));
  return { at, label: labelled(glyph, colour, name) };
}
