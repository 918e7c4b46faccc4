/** The market, the lesser squares and the forecourts, with what stands in them and who. */
import type { Dice } from "../../../core/dice.ts";
import { type Box, boxAround, inset, type Point, plus } from "../../../core/geometry.ts";
import type { Steps } from "../../../core/gradual.ts";
import { times } from "../../../core/vectors.ts";
import type { Draft, Plot } from "./draft.ts";
import { type Plat, ROW, TILE, tileSet, VACANT } from "./plat.ts";
import { searchOutward } from "./rings.ts";
import { post, stand } from "./standing.ts";
import { marketRadius } from "./walls.ts";

const SQUARE = tileSet("square");
const UNBUILT = tileSet("yard", "street");
/** These three are radii, in columns. */
const GREAT_MONUMENT = 5.2;
const LESSER_MONUMENT = 2.9;
const LESSER_SQUARE = 6.5;
/** The chance that a quarter of the smallest town has a square. A city's greatness adds to it. */
const SQUARE_CHANCE = 0.45;
/** The unbuilt land that one needs on each side, and how far from the quarter's heart that is sought. */
const SQUARE_ROOM = { x: 6, y: 3 };
const SQUARE_STRAY = 10;
const STALL = { width: 4, height: 1 };
const STALL_PITCH = { x: 6, y: 3 };
/** Stalls are tried as far out as this many times the market's radius. */
const STALL_SPREAD = 1.3;
const STALLHOLDER_CHANCE = 0.55;
const WORKER_CHANCE = 0.3;

/** A small square near the heart of most quarters, round one of its people's monuments. */
export function* openSquares(dice: Dice, { plat, wards, site }: Draft): Steps {
  for (const { kind, heart } of wards) {
    if (kind === "market" || kind === "gardens" || !dice.chance(SQUARE_CHANCE + site.greatness))
      continue;
    yield;
    const spot = searchOutward(heart, SQUARE_STRAY, (cell) =>
      plat.isAll(boxAround(cell, SQUARE_ROOM.x, SQUARE_ROOM.y), UNBUILT) ? cell : undefined,
    );
    if (!spot) continue;
    plat.disc(spot, LESSER_SQUARE, TILE.square, UNBUILT);
    plat.disc(spot, LESSER_MONUMENT, TILE.monument);
    for (const way of [-1, 1]) {
      for (let x = spot.x + way * (SQUARE_ROOM.x + 1); plat.is(x, spot.y, VACANT); x += way)
        plat.set(x, spot.y, TILE.street);
    }
  }
}

/** Rows of stalls round the great monument, leaving a way in from each avenue. */
export function furnishMarket(dice: Dice, draft: Draft): void {
  const { plat, site } = draft;
  const { market } = site;
  plat.disc(market, GREAT_MONUMENT, TILE.monument);
  const reach = marketRadius(site) * STALL_SPREAD;
  for (let down = 2; down < reach / ROW; down += STALL_PITCH.y) {
    for (let across = 4; across < reach; across += STALL_PITCH.x) {
      for (const box of mirrored(market, across, down)) pitchStall(dice, draft, box);
    }
  }
}

function mirrored(centre: Point, across: number, down: number): Box[] {
  const columns = [centre.x + across, centre.x - across - STALL.width + 1];
  return columns.flatMap((x) =>
    [centre.y + down, centre.y - down].map((y) => ({ x, y, ...STALL })),
  );
}

function pitchStall(dice: Dice, draft: Draft, box: Box): void {
  const { plat } = draft;
  if (!plat.isAll(inset(box, -1), SQUARE) || !stand(plat, box, TILE.stall)) return;
  if (dice.chance(STALLHOLDER_CHANCE))
    post(draft, "stallholder", { x: box.x + dice.int(1, 2), y: box.y + 1 }, 0);
}

/** Guards at the gates and the palace, a priest at the temple, and hands outside the works. */
export function postWatch(dice: Dice, draft: Draft): void {
  for (const gate of draft.site.gates) {
    const isAcross = gate.out.x === 0;
    const inside = plus(gate, times(gate.out, isAcross ? -4 : -7));
    const aside = isAcross ? { x: 3, y: 0 } : { x: 0, y: 2 };
    for (const side of [-1, 1]) post(draft, "guard", plus(inside, times(aside, side)), 2);
  }
  for (const plot of draft.plots) attend(dice, draft, plot);
}

function attend(dice: Dice, draft: Draft, { kind, doorstep }: Plot): void {
  const beside = (columns: number) => ({ x: doorstep.x + columns, y: doorstep.y });
  if (kind === "palace" || kind === "temple") lineForecourt(draft.plat, doorstep);
  if (kind === "palace") post(draft, "guard", beside(-2));
  if (kind === "palace" || kind === "barracks") post(draft, "guard", beside(2));
  if (kind === "temple") post(draft, "priest", beside(2));
  const isWorks = kind === "workshop" || kind === "warehouse";
  if (kind === "shipyard" || (isWorks && dice.chance(WORKER_CHANCE)))
    post(draft, "worker", beside(3), 2);
}

function lineForecourt(plat: Plat, doorstep: Point): void {
  for (const side of [-1, 1]) {
    stand(plat, { x: doorstep.x + side * 4, y: doorstep.y + 1 }, TILE.lamp, SQUARE);
    stand(plat, { x: doorstep.x + side * 7, y: doorstep.y + 1 }, TILE.statue, SQUARE);
  }
}
