/** Monsters sleep until they come into view, hear something, or are hurt. */

import { EIGHT_WAYS, type Point, stepsBetween } from "../../core/geometry.ts";
import { Flood } from "../../core/paths.ts";
import { kindAt } from "../../world/derelict/deck.ts";
import { temperOf } from "./moods.ts";
import type { Crawl, Monster } from "./state.ts";
import { isBulkhead, isDisguised } from "./terrain.ts";
import { report, type Turn } from "./turn.ts";
import { isWithinLamp, LAMP_RADIUS } from "./vision.ts";

function isLightSleeper(monster: Monster): boolean {
  return monster.awareness === "dormant" && !isDisguised(monster);
}

function stir(turn: Turn, monster: Monster): void {
  monster.awareness = "stirring";
  report(turn, monster, "wakes");
}

/** Whether a sleeper that you can see is too far off to see you. */
export function sleepsOn(crawl: Crawl, monster: Monster): boolean {
  const isNear =
    isWithinLamp(crawl.player, monster, LAMP_RADIUS) &&
    stepsBetween(crawl.player, monster) <= temperOf(crawl).wakingSteps;
  return monster.awareness === "dormant" && !isNear;
}

export function wakeThoseInSight(turn: Turn): void {
  for (const monster of turn.crawl.monsters.filter(isLightSleeper)) {
    if (turn.sight.has(monster.x, monster.y) && !sleepsOn(turn.crawl, monster)) stir(turn, monster);
  }
}

export function makeYourNoise(turn: Turn, loudness: number): void {
  const { player, boons } = turn.crawl;
  makeNoise(turn, player, loudness * (1 - boons.stealth));
}

/** Sound carries `steps`, unless an omen changes that: round corners and through doors, but not through bulkheads. */
export function makeNoise(turn: Turn, at: Point, steps: number): void {
  const loudness = Math.round(steps * temperOf(turn.crawl).echo);
  const { deck } = turn.crawl.wreck;
  const isOpen = (x: number, y: number) =>
    !isBulkhead(turn.crawl, x, y) && kindAt(deck, x, y) !== "space";
  const heard = new Flood(deck, at, { ways: EIGHT_WAYS, isOpen, limit: loudness });
  for (const monster of turn.crawl.monsters.filter(isLightSleeper)) {
    const isNear = stepsBetween(at, monster) <= loudness;
    if (isNear && heard.at(monster) <= loudness) stir(turn, monster);
  }
}

/** Sets a monster hunting at once, whatever it was pretending to be. */
export function provoke(turn: Turn, monster: Monster): void {
  if (isDisguised(monster)) report(turn, monster, "unmasks");
  monster.awareness = "hunting";
}
