/** Walking where nothing can hurt you. It takes no time, and what a bump means is the caller's affair. */
import { type Point, plus, pointOf, samePoint } from "../../core/geometry.ts";
import { isSqueeze } from "../../core/paths.ts";
import type { Stack } from "../../world/gear/item.ts";
import type { Holdings, ItemCommand, ItemEvent, Lying } from "../items/commands.ts";
import type { Gear, Possession } from "../items/gear.ts";
import { handleItems } from "../items/handling.ts";
import { type Pile, pileAt, setPile } from "../items/piles.ts";
import { endsRun, type Ground } from "../turns/running.ts";
import type { Step } from "../turns/trip.ts";

/** A view of state that is kept elsewhere. Walking changes `you`, `place` and the things in place. */
export interface Walk {
  you: Point;
  place: { piles: Pile[] };
  gear: Gear;
  lockers?: Possession[];
  /** Whatever is off the map must be a wall or an obstacle. */
  groundAt(cell: Point): Ground;
  /** Lets the place move too, after each step of yours. */
  afterStep?(from: Point): void;
  /** For a place that isn't rooms and corridors. */
  runner?: Runner | undefined;
}

/** How a run that is heading one way goes on. */
export interface Runner {
  /** The next step, which must gain ground, if there is one. */
  stepFrom(at: Point, way: Point): Point | undefined;
  endsAt(at: Point, way: Point): boolean;
}

export type WalkCommand = Step | { type: "run"; step: Point } | ItemCommand;

export type WalkEvent =
  | { type: "bumped"; at: Point }
  | { type: "squeezed" }
  | { type: "underfoot"; stacks: Stack[] }
  | ItemEvent;

export function playWalk(walk: Walk, command: WalkCommand): WalkEvent[] {
  if (command.type === "step") return step(walk, command.step);
  if (command.type === "run") return run(walk, command.step);
  const holdings = withinReach(walk);
  const events = handleItems(holdings, command);
  setPile(walk.place, walk.you, holdings.floor);
  return events;
}

export function withinReach({ you, place, gear, lockers }: Walk): Holdings & { floor: Lying[] } {
  return { gear, lockers, floor: pileAt(place, you)?.stacks ?? [] };
}

export function isPassable(ground: Ground): boolean {
  return ground === "open" || ground === "door";
}

function step(walk: Walk, way: Point): WalkEvent[] {
  const isOpen = (x: number, y: number) => isPassable(walk.groundAt({ x, y }));
  const to = plus(walk.you, way);
  if (!isOpen(to.x, to.y)) return [{ type: "bumped", at: to }];
  if (isSqueeze(walk.you, way, isOpen)) return [{ type: "squeezed" }];
  const from = pointOf(walk.you);
  Object.assign(walk.you, to);
  walk.afterStep?.(from);
  const pile = pileAt(walk.place, to);
  return pile ? [{ type: "underfoot", stacks: structuredClone(pile.stacks) }] : [];
}

/** Only a run's first step can bump: after that it stops short. */
function run(walk: Walk, way: Point): WalkEvent[] {
  const { you, runner = indoorRunner(walk) } = walk;
  for (;;) {
    const events = step(walk, runner.stepFrom(you, way) ?? way);
    if (events.length > 0 || runner.endsAt(you, way)) return events;
  }
}

/** With nothing to fear beyond a doorway, a run goes on into it rather than stop before it too. */
function indoorRunner({ groundAt }: Walk): Runner {
  return {
    stepFrom: (_, way) => way,
    endsAt: (at, way) =>
      endsRun(at, way, (cell) =>
        samePoint(cell, plus(at, way)) && groundAt(cell) === "door" ? "open" : groundAt(cell),
      ),
  };
}
