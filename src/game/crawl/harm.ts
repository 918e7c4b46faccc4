/** Blows landing, monsters dying, and the explosions that lead to more of both. */

import type { Damage } from "../../content/damage.ts";
import { MONSTERS } from "../../content/monsters.ts";
import type { Range } from "../../core/dice.ts";
import { isAmong, type Point, pointOf } from "../../core/geometry.ts";
import { kindAt, setTile, tileAt } from "../../world/derelict/deck.ts";
import { addFinds } from "../items/piles.ts";
import { cellsBetween } from "../turns/flight-path.ts";
import {
  applySideEffect,
  type Blow,
  type Creature,
  interrupt,
  isMonster,
  steadySinger,
} from "./effects.ts";
import type { Cause } from "./events.ts";
import { notesOn } from "./lore.ts";
import { attackOf } from "./might.ts";
import type { Monster } from "./state.ts";
import { hurtSurvivor } from "./survivors.ts";
import { DECK_SIGHT, has, standing } from "./terrain.ts";
import { isOver, report, sighting, type Turn } from "./turn.ts";
import { makeNoise, provoke } from "./waking.ts";
import { hurtPlayer, woundTo } from "./wounds.ts";

export interface Strike extends Blow {
  /** One for each pellet that landed. The side effect comes once, after them all. */
  rolls: number[];
  isAmbush?: boolean;
}

const TURNS_TO_RISE = 6;
const FIRE_TURNS = { min: 5, max: 8 };
const BLAST_NOISE = 20;
const BURST_RADIUS = 1;
export const FUEL_BLAST = { radius: 2, damage: { min: 6, max: 10 } };

/** Lands a blow on anyone, and returns the health that it took. */
export function strike(turn: Turn, victim: Creature, blow: Strike): number {
  const dealt = isMonster(victim) ? woundMonster(turn, victim, blow) : woundPlayer(turn, blow);
  if (dealt === 0) return 0;
  if (!isMonster(victim) && victim.health === 0) return dealt;
  steadySinger(turn, blow);
  if (victim.health > 0) applySideEffect(turn, victim, blow);
  else if (isMonster(victim)) fell(turn, victim, blow.damageType);
  return dealt;
}

function woundPlayer(turn: Turn, { by, damageType, rolls }: Strike): number {
  const cause: Cause = by && isMonster(by) ? sighting(turn, by) : "blast";
  return rolls.reduce((dealt, roll) => dealt + hurtPlayer(turn, cause, damageType, roll), 0);
}

function woundMonster(turn: Turn, monster: Monster, blow: Strike): number {
  if (monster.health === 0) return 0;
  provoke(turn, monster);
  const seen = sighting(turn, monster);
  const before = monster.health;
  for (const roll of blow.rolls) {
    const wound = woundTo(monster.kind, blow.damageType, roll, blow.isAmbush);
    const known = seen.isSeen ? notesOn(turn.crawl.lore, monster.kind).reactions : undefined;
    const isNews = known !== undefined && known[blow.damageType] !== wound.reaction;
    if (known) known[blow.damageType] = wound.reaction;
    turn.events.push({
      type: "hit",
      monster: seen,
      wound,
      isYours: blow.by === turn.crawl.player,
      isNews,
    });
    monster.health = Math.max(0, monster.health - wound.dealt);
  }
  return before - monster.health;
}

/** Deals with a monster that has no health left. */
export function fell(turn: Turn, monster: Monster, finishedBy: Damage): void {
  const staysDown = monster.burning > 0 || finishedBy === "burn" || finishedBy === "hymn";
  // A quarry never rises, so that any weapon can earn its price.
  if (has(monster, "rises") && !staysDown && !monster.quarry) {
    interrupt(monster);
    Object.assign(monster, { awareness: "fallen", cooldown: TURNS_TO_RISE, footing: "firm" });
    report(turn, monster, "falls");
    return;
  }
  turn.crawl.kills++;
  notesOn(turn.crawl.lore, monster.kind).kills++;
  if (MONSTERS[monster.kind].mind === "bomber") {
    burst(turn, monster);
    return;
  }
  remove(turn, monster);
  report(turn, monster, "dies");
  claimQuarry(turn, monster);
}

function claimQuarry({ crawl, events }: Turn, { quarry }: Monster): void {
  if (!quarry) return;
  crawl.fates.push({ tag: quarry.tag, fate: "slain" });
  events.push({ type: "quarrySlain", name: quarry.name });
}

function remove({ crawl }: Turn, monster: Monster): void {
  monster.health = 0;
  crawl.monsters = crawl.monsters.filter((other) => other !== monster);
  if (monster.loot) addFinds(crawl, monster, [monster.loot]);
}

/** A bomber's last act. */
export function burst(turn: Turn, monster: Monster): void {
  remove(turn, monster);
  const damage = attackOf(turn.crawl, monster)?.damage;
  if (damage) explode(turn, monster, { radius: BURST_RADIUS, damage }, monster);
  claimQuarry(turn, monster);
}

/** Puts a flame to a cell: cargo catches, fuel explodes, and anything else is none the worse. */
export function ignite(turn: Turn, { x, y }: Point): void {
  const { wreck, fires } = turn.crawl;
  const { fire } = tileAt(wreck.deck, x, y);
  const at = { x, y };
  if (fire === "explodes") {
    setTile(wreck.deck, x, y, "ash");
    explode(turn, at, FUEL_BLAST);
  } else if (fire === "burns" && !isAmong(at, fires)) {
    fires.push({ x, y, turns: turn.dice.roll(FIRE_TURNS) });
    const tile = kindAt(wreck.deck, x, y);
    turn.events.push({ type: "ignited", at, tile, isSeen: turn.sight.has(x, y) });
  }
}

/** Burns everything within a radius that isn't behind cover. */
function explode(
  turn: Turn,
  at: Point,
  blast: { radius: number; damage: Range },
  by?: Monster,
): void {
  const { crawl, dice } = turn;
  const cells: Point[] = [];
  const isCaught = (cell: Point) => isAmong(cell, cells);
  DECK_SIGHT.cast(crawl.wreck.deck, at, blast.radius, (x, y) => {
    if (cellsBetween(at, { x, y }) <= blast.radius && !isCaught({ x, y })) cells.push({ x, y });
  });
  turn.events.push({ type: "exploded", at: pointOf(at), cells, monster: by && sighting(turn, by) });

  for (const victim of [crawl.player, ...standing(crawl)].filter(isCaught)) {
    if (isOver(turn)) return;
    strike(turn, victim, { damageType: "burn", from: at, by, rolls: [dice.roll(blast.damage)] });
  }
  for (const survivor of crawl.survivors.filter(isCaught)) {
    if (survivor.bearing !== "hiding")
      hurtSurvivor(turn, survivor, "burn", dice.roll(blast.damage));
  }
  for (const cell of cells) ignite(turn, cell);
  makeNoise(turn, at, BLAST_NOISE);
}
