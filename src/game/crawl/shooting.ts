/** Shots, yours and monsters'. The odds and the shot itself trace the same paths. */
import type { Damage } from "../../content/damage.ts";
import { MONSTERS } from "../../content/monsters.ts";
import type { Range } from "../../core/dice.ts";
import { isAmong, type Point, pointOf, samePoint } from "../../core/geometry.ts";
import { tileAt } from "../../world/derelict/deck.ts";
import { flightPath, STRAYS } from "../turns/flight-path.ts";
import { type Creature, isMonster } from "./effects.ts";
import { ignite, strike } from "./harm.ts";
import type { Crawl, Monster } from "./state.ts";
import { has, monsterAt } from "./terrain.ts";
import { report, sighting, type Turn } from "./turn.ts";
import { provoke } from "./waking.ts";
import { reactionOf } from "./wounds.ts";

export interface Shot {
  by: Creature;
  toward: Point;
  damageType: Damage;
  damage: Range;
  gun: { spread: number; range: number; pellets?: number; fast?: boolean };
  potent?: boolean;
  ambushes?: boolean;
}

export interface Odds {
  /** That one pellet would cross the cell aimed at with nothing in the way. */
  inTheOpen: number;
  /** That one pellet does, past whatever is in the way. */
  each: number;
  /** That at least one does. */
  any: number;
}

const EVERY_STRAY = Array.from({ length: STRAYS }, (_, stray) => stray);

export function oddsOf(crawl: Crawl, shot: Shot): Odds {
  const shareReaching = (pathOf: (stray: number) => Point[]) => {
    const reaches = (stray: number) => isAmong(shot.toward, pathOf(stray));
    return samePoint(shot.by, shot.toward) ? 0 : EVERY_STRAY.filter(reaches).length / STRAYS;
  };
  const each = shareReaching((stray) => trace(crawl, shot, stray));
  let any = 0;
  for (let pellet = 0; pellet < (shot.gun.pellets ?? 1); pellet++) any += (1 - any) * each;
  return { inTheOpen: shareReaching((stray) => openPath(shot, stray)), each, any };
}

/** The cells that a pellet crosses, up to and including the one that stops it. */
export function trace(crawl: Crawl, shot: Shot, stray: number): Point[] {
  const path = openPath(shot, stray);
  const stop = path.findIndex((cell) => stopsShot(crawl, shot, cell));
  return stop < 0 ? path : path.slice(0, stop + 1);
}

function openPath({ by, toward, gun }: Shot, stray: number): Point[] {
  return flightPath({ from: by, toward, spread: gun.spread, range: gun.range }, stray);
}

function stopsShot(crawl: Crawl, shot: Shot, cell: Point): boolean {
  const tile = tileAt(crawl.wreck.deck, cell.x, cell.y);
  if (tile.opaque || tile.fire === "explodes") return true;
  const creature = creatureAt(crawl, cell);
  if (!creature || !isMonster(creature)) return creature !== undefined;
  if (isShielded(creature)) return true;
  const isBodiless = MONSTERS[creature.kind].body === "revenant";
  return !shot.gun.fast && !(isBodiless && reactionOf(creature.kind, shot.damageType) === "immune");
}

function creatureAt(crawl: Crawl, cell: Point): Creature | undefined {
  return samePoint(crawl.player, cell) ? crawl.player : monsterAt(crawl, cell);
}

export function isShielded(monster: Monster): boolean {
  return has(monster, "shielded") && monster.footing === "firm";
}

/** Whether a monster is open to an ambush, and can't dodge. */
export function isUnwary(monster: Monster): boolean {
  return monster.awareness !== "hunting" || monster.footing !== "firm";
}

/** Fires every pellet at once, and returns who was in their way. */
export function shoot(turn: Turn, shot: Shot): Creature[] {
  const { crawl, dice } = turn;
  const { by, damageType } = shot;
  const paths = Array.from({ length: shot.gun.pellets ?? 1 }, () =>
    trace(crawl, shot, dice.int(0, STRAYS - 1)),
  );
  const shooter = isMonster(by) ? sighting(turn, by) : undefined;
  turn.events.push({ type: "shot", from: pointOf(by), paths, damageType, by: shooter });

  const landings = paths.flat().flatMap((cell) => creatureAt(crawl, cell) ?? []);
  const victims = [...new Set(landings)];
  for (const victim of victims) {
    land(turn, shot, victim, landings.filter((landing) => landing === victim).length);
  }
  for (const end of paths.flatMap((path) => path.slice(-1))) {
    const isFuel = tileAt(crawl.wreck.deck, end.x, end.y).fire === "explodes";
    if (isFuel || damageType === "burn") ignite(turn, end);
  }
  return victims;
}

function land(turn: Turn, shot: Shot, victim: Creature, pellets: number): void {
  if (isMonster(victim) && isShielded(victim)) {
    provoke(turn, victim);
    report(turn, victim, "deflects");
    return;
  }
  strike(turn, victim, {
    damageType: shot.damageType,
    from: shot.by,
    by: shot.by,
    rolls: Array.from({ length: pellets }, () => turn.dice.roll(shot.damage)),
    isPotent: shot.potent,
    isAmbush: shot.ambushes && isMonster(victim) && isUnwary(victim),
  });
}
