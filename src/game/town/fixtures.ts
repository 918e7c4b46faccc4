/** What stands in a city but is no part of its plan: notice boards, and visiting traders. */
import type { Board } from "../../content/contracts/boards.ts";
import {
  boxAround,
  byDistanceFrom,
  cellsOf,
  type Point,
  plus,
  stepFrom,
  stepsBetween,
} from "../../core/geometry.ts";
import { marketOf } from "../../world/fair/market.ts";
import { type Trader, tradersAt } from "../../world/fair/traders.ts";
import type { Observance } from "../../world/sky/observances.ts";
import { indoorTileAt } from "../../world/town/interior.ts";
import { streetTileAt } from "../../world/town/streets.ts";
import type { Interior, Town, TownTile } from "../../world/town/types.ts";

export type Fixture = Point &
  ({ kind: "board"; board: Board } | { kind: "trader"; trader: Trader });

/** A map, and who is already standing on it. */
interface Plot {
  tileAt(x: number, y: number): TownTile;
  taken: readonly Point[];
}

/** How far from where it belongs a fixture may have to stand. */
const REACH = 16;
/** From where you step out of your ship or in at a door, and so out of the straight way on. */
const ASIDE = { field: { x: -5, y: 2 }, hall: 3 };
/** From the middle of the market. */
const BOOTHS = [
  { x: -11, y: 0 },
  { x: 11, y: 0 },
  { x: 0, y: 5 },
];

export function streetFixtures(town: Town, observance: Observance | undefined): Fixture[] {
  const taken: Point[] = [...town.residents, town.landing];
  const plot = { tileAt: (x: number, y: number) => streetTileAt(town, x, y), taken };
  const spot = clearingNear(plot, plus(town.landing, ASIDE.field));
  const fixtures: Fixture[] = spot ? [{ ...spot, kind: "board", board: "dock" }] : [];
  if (!observance) return fixtures;
  const market = marketOf(town);
  for (const [index, trader] of tradersAt(town.seed, observance).entries()) {
    const booth = clearingNear(plot, plus(market, BOOTHS[index] ?? ASIDE.field));
    if (!booth) continue;
    taken.push(booth);
    fixtures.push({ ...booth, kind: "trader", trader });
  }
  return fixtures;
}

export function indoorFixtures(interior: Interior): Fixture[] {
  const { building, residents, threshold, entrance } = interior;
  if (building.kind !== "temple" && building.kind !== "palace") return [];
  const tileAt = (x: number, y: number) => indoorTileAt(interior, x, y);
  const inward = stepFrom(entrance, threshold);
  const aside = plus(inward, { x: inward.y * ASIDE.hall, y: inward.x * (ASIDE.hall - 1) });
  const spot = clearingNear({ tileAt, taken: [...residents, threshold] }, plus(threshold, aside));
  return spot ? [{ ...spot, kind: "board", board: building.kind }] : [];
}

/** The nearest cell that is open all round, so that nothing standing in it can shut off a way. */
function clearingNear({ tileAt, taken }: Plot, spot: Point): Point | undefined {
  const around = (cell: Point, reach: number) => cellsOf(boxAround(cell, reach));
  const isClear = (cell: Point) =>
    around(cell, 1).every(({ x, y }) => tileAt(x, y).ground === "open") &&
    taken.every((other) => stepsBetween(other, cell) > 1);
  if (isClear(spot)) return spot;
  return around(spot, REACH).sort(byDistanceFrom(spot)).find(isClear);
}
