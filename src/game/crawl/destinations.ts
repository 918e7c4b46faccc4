/** Where there is to go in a wreck, by what you know and no more. */

import { type Point, pointOf, samePoint } from "../../core/geometry.ts";
import { itemGrams } from "../../world/gear/describe.ts";
import type { Stack } from "../../world/gear/item.ts";
import { exitOf } from "../../world/ruin/ruin.ts";
import type { Lying } from "../items/commands.ts";
import { roomFor } from "../items/handling.ts";
import { hasSeen } from "../turns/memory.ts";
import { type Destination, nearestFirst, reachable } from "../turns/trip.ts";
import { knownDraughts } from "./secrets.ts";
import type { Crawl, Monster, Survivor } from "./state.ts";
import { routesIn } from "./wayfinding.ts";

export type WreckGoal = { at: Point } & (
  | { kind: "airlock" | "log" | "draught" }
  | { kind: "survivor"; survivor: Survivor }
  | { kind: "quarry"; monster: Monster }
  | { kind: "thing"; stack: Stack }
);

const MOST_THINGS = 8;

/** The way out, what you came for, draughts, unread logs and things that would fit in your pack, each nearest first. */
export function destinationsInWreck(crawl: Crawl): Destination<WreckGoal>[] {
  const { wreck, memory, logsRead } = crawl;
  const routes = routesIn(crawl);
  const measured = (goals: WreckGoal[]) =>
    nearestFirst(reachable(goals, ({ at }) => routes.stepsTo(at)));
  const things = thingsToFetch(crawl);
  const logs = wreck.logs.filter(
    ({ x, y }, index) => hasSeen(memory, x, y) && !logsRead.includes(index),
  );
  return [
    ...measured([{ kind: "airlock", at: exitOf(wreck) }]),
    ...measured([
      ...things.filter(isKeepsake),
      ...survivorsToReach(crawl),
      ...quarriesKnown(crawl),
    ]),
    ...measured(knownDraughts(crawl).map((at) => ({ kind: "draught", at }))),
    ...measured(logs.map((log) => ({ kind: "log", at: pointOf(log) }))),
    ...measured(things.filter((goal) => !isKeepsake(goal))).slice(0, MOST_THINGS),
  ];
}

function isKeepsake(goal: WreckGoal): boolean {
  return goal.kind === "thing" && goal.stack.item.category === "keepsake";
}

/** They keep still, and call out, so you know of any that hide where you have looked. */
export function survivorsToReach({ survivors, memory }: Crawl): WreckGoal[] {
  return survivors
    .filter(({ bearing, x, y }) => bearing === "hiding" && hasSeen(memory, x, y))
    .map((survivor) => ({ kind: "survivor", at: pointOf(survivor), survivor }));
}

/** You can track a quarry over any ground that you have seen. */
export function quarriesKnown({ monsters, memory }: Crawl): WreckGoal[] {
  return monsters
    .filter((monster) => monster.quarry && hasSeen(memory, monster.x, monster.y))
    .map((monster) => ({ kind: "quarry", at: pointOf(monster), monster }));
}

/** A lurker is among them, since you take it for salvage. */
export function thingsToFetch(crawl: Crawl): WreckGoal[] {
  return crawl.lastSeen.piles.flatMap((pile): WreckGoal[] => {
    const stack = pile.stacks.findLast((lying) => isWorthTaking(crawl, lying));
    const isElsewhere = !samePoint(pile, crawl.player);
    return stack && isElsewhere ? [{ kind: "thing", at: pointOf(pile), stack }] : [];
  });
}

export function isWorthTaking({ gear }: Crawl, { item, wasYours }: Lying): boolean {
  return !wasYours && itemGrams(item) <= roomFor(gear, item);
}
