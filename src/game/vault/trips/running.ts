/** Running one way, and round the bends of a passage. */
import { isClearCode, isWayCode, TERRAIN, UNCHARTED } from "../../../content/vault/terrain.ts";
import {
  EIGHT_WAYS,
  isAmong,
  type Point,
  plus,
  samePoint,
  stepsBetween,
} from "../../../core/geometry.ts";
import { sidesOf } from "../../turns/running.ts";
import { ARRIVED, byView, NO_WAY } from "../../turns/trip.ts";
import { canCross } from "../ground.ts";
import type { VaultView } from "../view.ts";
import { type Looking, stepOnce, type VaultTrip } from "./walking.ts";
import { chartedAt, isDoorAt } from "./ways.ts";

const DIAGONALS = EIGHT_WAYS.filter(({ x, y }) => x !== 0 && y !== 0);

/** Until the way is shut, or you come to a doorway or stair or step on something. */
export function run(look: Looking, step: Point): VaultTrip {
  return byView(look, (lookOnce) => running(lookOnce, step, () => false));
}

/** The same, but it also stops at a fork, and beside a doorway, stair, trap or item. */
export function runToInterest(look: Looking, step: Point): VaultTrip {
  return byView(look, (lookOnce) => running(lookOnce, step, isOfInterest));
}

type Stop = (view: VaultView, from: Point, step: Point) => boolean;

function* running(look: Looking, first: Point, stops: Stop): VaultTrip {
  const start = look().hero;
  const isUnseen = chartedAt(look(), plus(start, first)) === UNCHARTED;
  if (!isUnseen && !isClear(look(), first)) return NO_WAY;
  // A passage may lead round in a ring, but none is longer than the map is large.
  let stepsLeft = look().width * look().height;
  for (let step: Point | undefined = first; step && stepsLeft-- > 0; step = onward(look(), step)) {
    const before = look();
    const halt = yield* stepOnce(look, step);
    if (halt.reason !== "arrived") return halt;
    const view = look();
    const hasTrodden = isAmong(view.hero, [...before.things, ...view.stairs]);
    if (isDoorAt(view, view.hero) || hasTrodden || samePoint(view.hero, start)) break;
    if (stops(view, before.hero, step)) break;
  }
  return ARRIVED;
}

function isClear(view: VaultView, step: Point): boolean {
  return canCross(view.rows, view.diagonals, view.hero, step);
}

function onward(view: VaultView, step: Point): Point | undefined {
  if (isClear(view, step)) return step;
  if (!isInPassage(view) || isDoorAt(view, plus(view.hero, step))) return undefined;
  const turnings = sidesOf(step).filter((side) =>
    isWayCode(chartedAt(view, plus(view.hero, side))),
  );
  return turnings.length === 1 ? turnings.find((side) => isClear(view, side)) : undefined;
}

/** Floor counts too where it is one cell wide, as in a labyrinth: no square of four is clear. */
function isInPassage(view: VaultView): boolean {
  if (chartedAt(view, view.hero) === TERRAIN.passage) return true;
  const isClearAt = (x: number, y: number) =>
    isClearCode(chartedAt(view, plus(view.hero, { x, y })));
  const isSquareClear = ({ x, y }: Point) => isClearAt(x, 0) && isClearAt(0, y) && isClearAt(x, y);
  return !DIAGONALS.some(isSquareClear);
}

function isOfInterest(view: VaultView, from: Point, step: Point): boolean {
  const { hero } = view;
  const isNewlyBeside = (cell: Point) =>
    stepsBetween(cell, hero) === 1 && stepsBetween(cell, from) > 1;
  if ([...view.things, ...view.stairs, ...view.traps].some(isNewlyBeside)) return true;
  const sides = sidesOf(step).map((side) => plus(hero, side));
  if (!isInPassage(view)) return sides.some((side) => isDoorAt(view, side));
  const turnings = sides.filter((side) => isWayCode(chartedAt(view, side))).length;
  const waysOn = turnings + (isClear(view, step) ? 1 : 0);
  return waysOn > 1;
}
