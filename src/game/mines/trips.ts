/** Exploring, going somewhere and running. A trip knows only what the player does: the view. */
import { demonKind } from "../../content/mines/demons.ts";
import {
  byStepsFrom,
  isAmong,
  type Point,
  plus,
  samePoint,
  stepFrom,
  stepsBetween,
} from "../../core/geometry.ts";
import { endsRun, type Ground } from "../turns/running.ts";
import type { Halt, Trip } from "../turns/trip.ts";
import { ARRIVED, byView, INTERRUPTED, NO_WAY } from "../turns/trip.ts";
import { CHART, codeAt, isSolid, isStair } from "./chart.ts";
import type { MineCommand } from "./commands.ts";
import type { MineEvent } from "./events.ts";
import type { MineView } from "./view.ts";
import { isWorthVisiting, wayTo } from "./wayfinding.ts";

export type MineTrip = Trip<MineCommand, MineEvent>;

/** Gives the view as it is now. */
type Looking = () => MineView;

/** Uncovers the floor and gathers what is worth having, nearest first. It takes no stair. */
export function explore(look: Looking): MineTrip {
  return byView(look, exploring);
}

/** Goes to a charted cell, and takes a stair only if that is the cell. */
export function goTo(look: Looking, goal: Point): MineTrip {
  return byView(look, (lookOnce) => going(lookOnce, goal));
}

/** Runs one way until there is a choice to make. It stops short of stairs, doors and demons. */
export function run(look: Looking, step: Point): MineTrip {
  return byView(look, (lookOnce) => running(lookOnce, step));
}

function* exploring(look: Looking): MineTrip {
  const threat = threatIn(look());
  if (threat) return { reason: "threat", name: threat };
  for (;;) {
    const view = look();
    const way = wayTo(view, (cell) => isWorthVisiting(view, cell));
    const goal = way.at(-1);
    if (!goal) return { reason: "explored" };
    const halt = yield* follow(look, way, (now) => isWorthVisiting(now, goal));
    if (halt.reason !== "arrived") return halt;
  }
}

function* going(look: Looking, goal: Point): MineTrip {
  const view = look();
  if (codeAt(view.rows, goal) === CHART.unknown) return NO_WAY;
  if (samePoint(view.hero, goal)) {
    return isStair(codeAt(view.rows, goal)) ? yield* retake(look, goal) : ARRIVED;
  }
  const way = wayTo(view, (cell) => samePoint(cell, goal));
  return way.length === 0 ? NO_WAY : yield* follow(look, way);
}

function* running(look: Looking, step: Point): MineTrip {
  for (;;) {
    const view = look();
    const next = plus(view.hero, step);
    const code = codeAt(view.rows, next);
    if (isStair(code)) return { reason: "besideExit" };
    if (code === CHART.wall) return NO_WAY;
    const halt = yield* follow(look, [next]);
    if (halt.reason !== "arrived") return halt;
    const { rows, hero } = look();
    if (endsRun(hero, step, (cell) => groundOf(codeAt(rows, cell)))) return halt;
  }
}

/** A stair works as you step on to it, so one underfoot means stepping off first. */
function* retake(look: Looking, stair: Point): MineTrip {
  const [beside] = wayTo(look(), (cell) => stepsBetween(cell, stair) === 1);
  return beside ? yield* follow(look, [beside, stair]) : NO_WAY;
}

/** Walks a way, opening its doors, while it is wanted. With a demon in sight it takes one step. */
function* follow(
  look: Looking,
  way: readonly Point[],
  isWanted: (view: MineView) => boolean = () => true,
): MineTrip {
  const threat = threatIn(look());
  for (const next of way) {
    while (!samePoint(look().hero, next)) {
      if (!isWanted(look())) return ARRIVED;
      if (threat && isAmong(next, look().demons)) return { reason: "threat", name: threat };
      const events = yield { type: "step", step: stepFrom(look().hero, next) };
      const halt = haltAfter(events, look(), threat);
      if (halt) return halt;
    }
  }
  return ARRIVED;
}

function haltAfter(
  events: readonly MineEvent[],
  view: MineView,
  threat: string | undefined,
): Halt | undefined {
  if (view.ending || !events.every(isRoutine)) return INTERRUPTED;
  if (threat) return { reason: "wary", name: threat };
  return view.demons.length > 0 ? INTERRUPTED : undefined;
}

/** A new weapon is worth stopping for. */
function isRoutine(event: MineEvent): boolean {
  if (event.type === "pickedUp") return event.item.kind !== "weapon";
  return ["moved", "doorOpened", "passedOver", "temperChanged", "demonMoved"].includes(event.type);
}

function threatIn({ demons, hero }: MineView): string | undefined {
  const [nearest] = demons.toSorted(byStepsFrom(hero));
  return nearest && demonKind(nearest.level).name;
}

function groundOf(code: string): Ground {
  if (isStair(code)) return "exit";
  if (code === CHART.door || code === CHART.openDoor) return "door";
  return isSolid(code) || code === CHART.unknown ? "wall" : "open";
}
