/** Doors that open and close. */
import { TERRAIN } from "../../content/vault/terrain.ts";
import { type Point, plus, pointOf } from "../../core/geometry.ts";
import { setCode } from "../turns/rows.ts";
import type { Refusal } from "./events.ts";
import { clearsCorners, codeAt, creatureAt, thingAt } from "./ground.ts";
import { makeNoise } from "./hearing.ts";
import { isInSight } from "./sight.ts";
import type { Game } from "./state.ts";
import type { Turn } from "./turn.ts";

type Swing = "open" | "close";

const SWINGS = {
  open: { from: TERRAIN.closedDoor, to: TERRAIN.openDoor, told: "doorOpened" },
  close: { from: TERRAIN.openDoor, to: TERRAIN.closedDoor, told: "doorClosed" },
} as const;

export function doorRefusal({ state, pack }: Game, swing: Swing, aim: Point): Refusal | undefined {
  const { floor, hero } = state;
  const at = plus(hero, aim);
  if (codeAt(floor.rows, at) !== SWINGS[swing].from) return "noDoor";
  if (!clearsCorners(floor.rows, pack.rules.diagonals, hero, aim)) return "corner";
  return creatureAt(floor, at) || thingAt(floor, at) ? "doorBlocked" : undefined;
}

/** A creature's door is seen to move, or else may be heard. */
export function swingDoor(turn: Turn, swing: Swing, at: Point, isYours: boolean): void {
  const { to, told } = SWINGS[swing];
  const wasSeen = isInSight(turn, at);
  setCode(turn.floor.rows, at, to);
  if (isYours || wasSeen) turn.tell({ type: told, at: pointOf(at), isYours });
  else makeNoise(turn, at, "door");
}
