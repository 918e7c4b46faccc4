/** The wall, its gates, and the avenues from them to the market square. */
import type { Dice } from "../../../core/dice.ts";
import { boxAround, type Point, plus } from "../../../core/geometry.ts";
import { lerp } from "../../../core/numbers.ts";
import { dot, FULL_TURN, minus, polar, times } from "../../../core/vectors.ts";
import type { Draft } from "./draft.ts";
import { legsOf } from "./outlines.ts";
import { ROW, rounded, TILE, tileSet, VACANT } from "./plat.ts";
import type { Gate, Site } from "./site.ts";

const WALL_HALF_WIDTH = 2.1;
const TOWER_RADIUS = 4.5;
/** A lane runs round the inside of the wall. */
const LANE = 2.3;
const AVENUE_HALF_WIDTH = 2.9;

const MARKET_RADIUS = { least: 16, most: 25 };
const MARKET_SIDES = { min: 5, max: 8 };
/** A corner of the market may lie this share further out, and all of it is so much wider than deep. */
const MARKET_UNEVENNESS = 0.15;
const MARKET_STRETCH = 1.15;
const UNDER_AVENUES = tileSet(
  "yard",
  "alley",
  "wall",
  "wild",
  "rough",
  "shore",
  "growth",
  "boulder",
  "tree",
);

export function raiseWall({ plat, site }: Draft): void {
  const legs = legsOf(site.wall, true);
  for (const [from, to] of legs) {
    plat.stroke(from, to, WALL_HALF_WIDTH + LANE, TILE.alley, VACANT);
    plat.disc(from, TOWER_RADIUS + LANE, TILE.alley, VACANT);
  }
  for (const [from, to] of legs) plat.stroke(from, to, WALL_HALF_WIDTH, TILE.wall);
  for (const corner of site.wall) plat.disc(corner, TOWER_RADIUS, TILE.tower);
}

export function layAvenues(dice: Dice, { plat, site }: Draft): void {
  const avenues = site.gates.map((gate) => courseOf(dice, gate, site.market));
  const legs = avenues.flatMap((avenue) => legsOf(avenue));

  for (const [from, to] of legs)
    plat.stroke(from, to, AVENUE_HALF_WIDTH, TILE.avenue, UNDER_AVENUES);
  for (const { x, y, out } of site.gates) {
    const reach = out.x === 0 ? { x: 2, y: 0 } : { x: 0, y: 1 };
    plat.stroke(minus({ x, y }, reach), plus({ x, y }, reach), 0.1, TILE.gate);
  }
  plat.fillPolygon(plat.tiles, marketOutline(dice, site), TILE.square);
  plat.tiles.forEach((tile, cell) => {
    if (tile === TILE.avenue) plat.fill(boxAround(plat.pointAt(cell), 1), TILE.kerb, VACANT);
  });
}

/** In straight from the gate, across at a slant, and straight again into the market. */
function courseOf(dice: Dice, gate: Gate, market: Point): Point[] {
  const inward = times(gate.out, -1);
  const length = dot(minus(market, gate), inward);
  const first = rounded(plus(gate, times(inward, length * dice.between(0.25, 0.42))));
  const last = rounded(plus(market, times(gate.out, length * dice.between(0.2, 0.32))));
  return [gate, first, last, market];
}

export function marketRadius({ greatness }: Site): number {
  return lerp(MARKET_RADIUS.least, MARKET_RADIUS.most, greatness);
}

function marketOutline(dice: Dice, site: Site): Point[] {
  const sides = dice.roll(MARKET_SIDES);
  const start = dice.between(0, FULL_TURN);
  return Array.from({ length: sides }, (_, side) => {
    const angle = start + (side / sides) * FULL_TURN;
    const { x, y } = polar(angle, marketRadius(site) * dice.between(1, 1 + MARKET_UNEVENNESS));
    return { x: site.market.x + x * MARKET_STRETCH, y: site.market.y + y / ROW };
  });
}
