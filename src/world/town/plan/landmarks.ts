/** The buildings that every city has. They have the pick of the land, before the side streets are cut. */
import type { BuildingKind } from "../../../content/town/buildings.ts";
import type { QuarterKind } from "../../../content/town/quarters.ts";
import { FOOTPRINTS } from "../../../content/town/streets/layouts.ts";
import type { Dice } from "../../../core/dice.ts";
import {
  type Box,
  DIRECTIONS,
  inset,
  type Point,
  plus,
  type Size,
} from "../../../core/geometry.ts";
import type { Steps } from "../../../core/gradual.ts";
import { times } from "../../../core/vectors.ts";
import { type Draft, wardAt } from "./draft.ts";
import { PAVED, type Plat, TILE, tileSet, VACANT } from "./plat.ts";
import { build, doorwayOf } from "./plots.ts";
import { searchOutward } from "./rings.ts";

const CLEARABLE = tileSet("yard", "street", "alley");
/** A shop turns its door to these if it can. */
const BUSY = tileSet("kerb", "square");
const FORECOURT_ROWS = 3;
const MOST_TAVERNS = 5;
const ARMOURER_IN_WORKS = 0.85;
/** How far inside the landing gate its shops begin, in columns. */
const GATE_SHOPS = 14;

export function* placeLandmarks(dice: Dice, draft: Draft): Steps {
  const { site, wards } = draft;
  const heartOf = (kind: QuarterKind) =>
    wards.find((ward) => ward.kind === kind)?.heart ?? site.market;
  const place = (kind: BuildingKind, spot: Point, quarter?: QuarterKind) =>
    placeNear(dice, draft, kind, spot, quarter);
  yield placeInCourt(dice, draft, "palace", heartOf("rise"), "rise");
  yield placeInCourt(dice, draft, "temple", heartOf("temple"), "temple");

  const [gate] = site.gates;
  const inside = plus(gate, times(gate.out, -GATE_SHOPS));
  const side = dice.pick([-4, 4]);
  yield place("shipyard", { x: inside.x, y: inside.y + side });
  yield place("broker", { x: inside.x - gate.out.x * dice.int(2, 12), y: inside.y - side });
  const trade = dice.chance(ARMOURER_IN_WORKS) ? "works" : "market";
  yield place("armourer", heartOf(trade), trade);
  yield place("tavern", site.market);
  yield place("doctor", dice.pick([site.market, heartOf("homes")]));
  yield place("scholar", heartOf(dice.pick(["temple", "rise", "market"] as const)));
  const haunts = dice.shuffled(wards.filter(({ kind }) => kind !== "market" && kind !== "rise"));
  for (const { heart } of haunts.slice(0, Math.round(site.greatness * (MOST_TAVERNS - 1))))
    yield place("tavern", heart);

  yield place("barracks", dice.pick(site.gates.slice(1)));
  yield place("bathhouse", heartOf(dice.pick(["homes", "temple"] as const)));
  yield place("bakery", site.market);
  yield place("warehouse", heartOf("works"));
  yield place("mansion", heartOf("rise"));
  yield place("glasshouse", heartOf("gardens"));
}

function rollSize(dice: Dice, kind: BuildingKind): Size {
  return { width: dice.roll(FOOTPRINTS[kind].width), height: dice.roll(FOOTPRINTS[kind].height) };
}

function centredOn({ x, y }: Point, { width, height }: Size): Box {
  return { x: x - (width >> 1), y: y - (height >> 1), width, height };
}

/** Tries in one kind of quarter first, if it is given one, and then anywhere. */
function search<T>(
  draft: Draft,
  spot: Point,
  quarter: QuarterKind | undefined,
  attempt: (cell: Point) => T | undefined,
): T | undefined {
  const { height } = draft.plat;
  const ifWithin = (cell: Point) =>
    wardAt(draft, cell)?.kind === quarter ? attempt(cell) : undefined;
  return (
    (quarter && searchOutward(spot, height >> 2, ifWithin)) ?? searchOutward(spot, height, attempt)
  );
}

function placeNear(
  dice: Dice,
  draft: Draft,
  kind: BuildingKind,
  spot: Point,
  quarter?: QuarterKind,
): void {
  const size = rollSize(dice, kind);
  search(draft, spot, quarter, (cell) => {
    if (!draft.plat.is(cell.x, cell.y, VACANT)) return undefined;
    const box = centredOn(cell, size);
    if (!hasFrontage(draft.plat, box) || !draft.plat.isAll(box, VACANT)) return undefined;
    const doorway = doorwayOf(draft.plat, box, BUSY) ?? doorwayOf(draft.plat, box);
    return doorway && build(draft, kind, box, doorway);
  });
}

/** Whether a street passes close by the middle of its front or its back. */
function hasFrontage(plat: Plat, { x, y, width, height }: Box): boolean {
  const middle = x + (width >> 1);
  return (
    plat.is(middle, y + height, PAVED) ||
    plat.is(middle, y + height + 1, PAVED) ||
    plat.is(middle, y - 1, PAVED) ||
    plat.is(middle, y - 2, PAVED)
  );
}

/** It faces south over a forecourt, with paving all round and a way from there to the streets. */
function placeInCourt(
  dice: Dice,
  draft: Draft,
  kind: BuildingKind,
  spot: Point,
  quarter: QuarterKind,
): void {
  const { plat } = draft;
  const size = rollSize(dice, kind);
  search(draft, spot, quarter, (cell) => {
    if (!plat.is(cell.x, cell.y, CLEARABLE)) return undefined;
    const box = centredOn(cell, size);
    const court = { ...inset(box, -2, -1), height: box.height + 1 + FORECOURT_ROWS };
    if (!plat.isAll(court, CLEARABLE)) return undefined;
    plat.fill(court, TILE.square);
    const door = { x: cell.x, y: box.y + box.height - 1 };
    let y = court.y + court.height;
    for (; plat.is(door.x, y, VACANT); y++)
      plat.fill({ x: door.x - 2, y, width: 5, height: 1 }, TILE.square, VACANT);
    return build(draft, kind, box, { door, out: DIRECTIONS.south, path: 0 });
  });
}
