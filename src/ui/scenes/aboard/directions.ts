/** Telling the player how to get off the deck, and what will happen when they do. */
import { THEME } from "../../../art/theme.ts";
import { DART_FITTINGS } from "../../../content/dart/fittings.ts";
import { CABINS, DART_SIZE } from "../../../content/dart/plan.ts";
import { scale } from "../../../core/colour.ts";
import type { Point } from "../../../core/geometry.ts";
import { type Line, type Span, span } from "../../../core/spans.ts";
import { counted, listed } from "../../../core/words.ts";
import type { Berth } from "../../../game/aboard/berth.ts";
import { cabinAt, cellsWith, fittingAt } from "../../../game/aboard/deck.ts";
import { wayTo } from "../../../game/walk/directions.ts";
import type { Walk } from "../../../game/walk/walk.ts";
import { theShip } from "../../words/characters.ts";
import { say } from "../../words/say.ts";

export const EXITS = ["seat", "airlock"] as const;
export type Exit = (typeof EXITS)[number];

const BEARINGS = {
  forward: "→",
  aft: "←",
  "to port": "↑",
  "to starboard": "↓",
} as const;

interface Way {
  cells: Point[];
  /** The way to set off: toward the first doorway or the exit itself, unless that is a dead end. */
  bearing: keyof typeof BEARINGS;
  arrow: string;
}

export function wayOut(exit: Exit, walk: Walk): Way {
  const [goal = walk.you] = cellsWith(exit);
  const cells = wayTo(goal, DART_SIZE, walk);
  const [first = goal] = cells;
  const mark = cells.find((cell) => fittingAt(cell) === "door") ?? goal;
  const isRoundabout = (first.x - walk.you.x) * (mark.x - walk.you.x) < 0;
  const bearing = bearingOf(walk.you, isRoundabout ? first : mark);
  return { cells, bearing, arrow: BEARINGS[bearing] };
}

/** A doorway in a wall that runs fore and aft is reached across the ship, however far along it is. */
function bearingOf(you: Point, mark: Point): Way["bearing"] {
  const isAcross = fittingAt({ x: mark.x + 1, y: mark.y }) === "wall" || mark.x === you.x;
  if (isAcross) return mark.y < you.y ? "to port" : "to starboard";
  return mark.x > you.x ? "forward" : "aft";
}

/** The exit as it is drawn on the deck. */
export function exitSign(exit: Exit): Span {
  const { glyph, colour, ground } = DART_FITTINGS[exit];
  if (ground !== undefined) return { text: glyph, colour, background: scale(ground, 0.7) };
  return { text: glyph, colour: THEME.panel, background: colour };
}

/** What walking into an exit would do now. Undefined if it would be refused. */
export function purposeOf(exit: Exit, { state, place, wreck }: Berth): string | undefined {
  if (exit === "seat") return state === "inSpace" ? "take the controls" : "take off";
  if (wreck) return `board ${theShip(wreck.name)}`;
  if (state === "inSpace") return undefined;
  if (state === "inClouds") return "look outside";
  if (state === "docked") return "enter the station";
  return place.city ? `visit ${place.city}` : "step outside";
}

/** "To take off, go forward → through the hold and the corridor to the pilot's seat ╥: 31 steps." */
export function directionsTo(exit: Exit, walk: Walk, berth: Berth): Line {
  const { cells, bearing, arrow } = wayOut(exit, walk);
  const passed = new Set(cells.flatMap((cell) => cabinAt(cell) ?? []));
  const through = [...passed].filter((cabin) => cabin !== cabinAt(walk.you)).slice(0, -1);
  const route =
    through.length > 0
      ? `, through ${listed(through.map((cabin) => `the ${CABINS[cabin].name}`))}`
      : "";
  const purpose = purposeOf(exit, berth);
  const outcome = purpose ? `Walk into it to ${purpose}.` : "There is only vacuum beyond it.";
  const steps = counted(cells.length, "step");
  return say`The ${DART_FITTINGS[exit].name} ${exitSign(exit)} is ${steps} away: go ${bearing} ${span(arrow, THEME.key)}${route}. ${outcome}`;
}
