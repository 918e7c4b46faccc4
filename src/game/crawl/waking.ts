/** Monsters sleep until they come into view, hear something, or are hurt. */
import { EIGHT_WAYS, type Point } from "../../core/geometry.ts";
import { DistanceMap } from "../../core/paths.ts";
import { kindAt } from "../../world/derelict/deck.ts";
import type { Monster } from "./state.ts";
import { isBulkhead, isDisguised } from "./terrain.ts";
import { report, type Turn } from "./turn.ts";

function isLightSleeper(monster: Monster): boolean {
  return monster.awareness === "dormant" && !isDisguised(monster);
}

function stir(turn: Turn, monster: Monster): void {
  monster.awareness = "stirring";
  report(turn, monster, "wakes");
}

export function wakeThoseInSight(turn: Turn): void {
  for (const monster of turn.crawl.monsters.filter(isLightSleeper)) {
    if (turn.sight.has(monster.x, monster.y)) stir(turn, monster);
  }
}

/** Sound carries `loudness` steps: round corners and through doors, but not through bulkheads. */
export function makeNoise(turn: Turn, at: Point, loudness: number): void {
  const { deck } = turn.crawl.wreck;
  const isOpen = (x: number, y: number) =>
    !isBulkhead(turn.crawl, x, y) && kindAt(deck, x, y) !== "space";
  const heard = new DistanceMap(deck, at, { ways: EIGHT_WAYS, isOpen, limit: loudness });
  for (const monster of turn.crawl.monsters.filter(isLightSleeper)) {
    if (heard.at(monster) <= loudness) stir(turn, monster);
  }
}

/** Sets a monster hunting at once, whatever it was pretending to be. */
export function provoke(turn: Turn, monster: Monster): void {
  if (isDisguised(monster)) report(turn, monster, "unmasks");
  monster.awareness = "hunting";
}
