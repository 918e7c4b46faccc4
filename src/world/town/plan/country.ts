/** Everything outside the walls: the wilds or the sea, the roads, and the landing field. */
import { createNoise2D } from "simplex-noise";
import { CROWN, LANDS, type Land } from "../../../content/town/streets/lands.ts";
import type { Dice } from "../../../core/dice.ts";
import { DIRECTIONS, type Point, plus } from "../../../core/geometry.ts";
import type { Steps } from "../../../core/gradual.ts";
import { minus, times } from "../../../core/vectors.ts";
import { parkedShip } from "./berth.ts";
import type { Draft } from "./draft.ts";
import { legsOf } from "./outlines.ts";
import { apart, type Plat, ROW, TILE, tileSet } from "./plat.ts";
import type { Gate } from "./site.ts";

const OPEN_COUNTRY = tileSet("wild", "rough", "sea", "shore", "growth", "boulder", "tree");
const SEA = tileSet("sea");
const WILD = tileSet("wild");
/** Thickets and dunes are about this many columns across. */
const PATCH = 26;
const ROAD_HALF_WIDTH = 2.9;
const BEACH = { least: 5.5, most: 10.5, atTowers: 7.5 };

const FIELD_RADIUS = 14.5;
/** Round the middle of the field. */
const BEACONS = [-1, 1].flatMap((side) => [
  { x: 6 * side, y: -6 },
  { x: 6 * side, y: 6 },
  { x: 12 * side, y: -4 },
  { x: 12 * side, y: 4 },
]);

/** Returns the cell of your ship's airlock. The way from it to the first gate is straight. */
export function* layCountry(dice: Dice, draft: Draft): Steps<Point> {
  const { plat, site } = draft;
  const [front, ...others] = site.gates;
  const { landing } = site;
  const field = { x: landing.x, y: landing.y - 2 };
  if (draft.charter.terrain === "ocean") yield raiseIsland(dice, draft, field);
  else yield* growWilds(dice, draft);
  for (const gate of others) yield layRoad(dice, plat, gate);
  plat.stroke(front, landing, ROAD_HALF_WIDTH, TILE.road, OPEN_COUNTRY);
  plat.disc(field, FIELD_RADIUS, TILE.field);
  for (const { x, y } of BEACONS) plat.set(field.x + x, field.y + y, TILE.beacon);
  const airlock = plus(landing, DIRECTIONS.north);
  for (const { x, y } of parkedShip(airlock, front)) plat.set(x, Math.floor(y / 2), TILE.ship);
  plat.set(airlock.x, airlock.y, TILE.airlock);
  return airlock;
}

function* growWilds(dice: Dice, { plat, charter }: Draft): Steps {
  const land = LANDS[charter.terrain];
  const noise = createNoise2D(() => dice.fraction());
  const growRow = (y: number) => {
    for (let x = 0; x < plat.width; x++) {
      if (plat.is(x, y, WILD)) sow(dice, plat, land, { x, y }, noise(x / PATCH, (y * ROW) / PATCH));
    }
  };
  for (let y = 0; y < plat.height; y++) yield growRow(y);
}

/** `thickness` runs from -1 in stony clearings to 1 in the thick of the growth. */
function sow(dice: Dice, plat: Plat, land: Land, { x, y }: Point, thickness: number): void {
  const roll = dice.fraction();
  const lushness = 0.5 + 0.5 * thickness;
  if (roll < land.groves * lushness && plat.isAll({ x, y, ...CROWN }, WILD))
    plat.fill({ x, y, ...CROWN }, TILE.tree);
  else if (roll > 1 - land.growth * lushness) plat.set(x, y, TILE.growth);
  else if (roll < land.boulders * -thickness)
    plat.disc({ x: x + 0.5, y }, dice.between(0.6, 2.4), TILE.boulder, WILD);
  else if (thickness > 0.2) plat.set(x, y, TILE.rough);
}

function raiseIsland(dice: Dice, { plat, site, charter }: Draft, field: Point): void {
  const noise = createNoise2D(() => dice.fraction());
  const beach = (from: Point, to: Point) => {
    const steps = Math.ceil(apart(from, to) / 3);
    for (let step = 0; step < steps; step++) {
      const spot = plus(from, times(minus(to, from), step / steps));
      const share = (noise(spot.x / PATCH, (spot.y * ROW) / PATCH) + 1) / 2;
      const radius = BEACH.least + (BEACH.most - BEACH.least) * share;
      plat.disc(spot, radius, TILE.shore, SEA);
      if (!dice.chance(LANDS[charter.terrain].boulders * 20)) continue;
      const rock = {
        x: spot.x + dice.between(-2, 2) * radius,
        y: spot.y + dice.between(-1, 1) * radius,
      };
      plat.disc(rock, dice.between(1, 2.4), TILE.boulder, SEA);
    }
  };
  for (const [from, to] of legsOf(site.wall, true)) beach(from, to);
  for (const tower of site.wall) plat.disc(tower, BEACH.atTowers, TILE.shore, SEA);
  beach(site.gates[0], site.landing);
  plat.disc(field, FIELD_RADIUS + 2.5, TILE.shore, SEA);
}

/** Straight out of the gate, then veering off to the edge of the map. */
function layRoad(dice: Dice, plat: Plat, gate: Gate): void {
  const stride = { x: gate.out.x * 8, y: (gate.out.y * 8) / ROW };
  const bend = plus(gate, stride);
  const veer = dice.between(-0.5, 0.5);
  const onward = { x: stride.x + stride.y * veer * ROW, y: stride.y + (stride.x * veer) / ROW };
  for (const [from, to] of legsOf([gate, bend, plus(bend, times(onward, 8))])) {
    plat.stroke(from, to, ROAD_HALF_WIDTH, TILE.road, OPEN_COUNTRY);
  }
}
