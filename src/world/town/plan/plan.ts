import { pointOf } from "../../../core/geometry.ts";
import type { Steps } from "../../../core/gradual.ts";
import { townDice } from "../dice.ts";
import type { Town } from "../types.ts";
import { cutBlocks } from "./blocks.ts";
import { closeOff } from "./closing.ts";
import { layCountry } from "./country.ts";
import type { Draft } from "./draft.ts";
import { dress } from "./dressing.ts";
import { buildUp } from "./housing.ts";
import { placeLandmarks } from "./landmarks.ts";
import { nameQuarters, registerBuildings } from "./naming.ts";
import { chooseParks, layParks } from "./parks.ts";
import { Plat, TILE } from "./plat.ts";
import { type Charter, chooseSite } from "./site.ts";
import { furnishMarket, openSquares, postWatch } from "./squares.ts";
import { layAvenues, raiseWall } from "./walls.ts";
import { drawWards } from "./wards.ts";

/** Plans a city in the order that one grows: wall, avenues, quarters, great buildings, side streets, houses. */
export function* planningTown(charter: Charter): Steps<Town> {
  const dice = (part: string) => townDice(charter, part);
  const site = chooseSite(dice("site"), charter);
  yield;
  const plat = new Plat(site, charter.terrain === "ocean" ? TILE.sea : TILE.wild);
  const draft: Draft = { charter, site, plat, wards: [], plots: [], residents: [] };

  plat.fillPolygon(plat.tiles, site.wall, TILE.yard);
  yield;
  const airlock = yield* layCountry(dice("country"), draft);
  yield;

  raiseWall(draft);
  yield;
  layAvenues(dice("avenues"), draft);
  yield;
  draft.wards = yield* drawWards(dice("wards"), draft);
  yield;
  yield* placeLandmarks(dice("landmarks"), draft);
  yield* openSquares(dice("squares"), draft);
  yield;

  const blocks = yield* cutBlocks(dice("blocks"), draft);
  yield;
  const [parkDice, houseDice] = [dice("parks"), dice("houses")];
  const parks = chooseParks(parkDice, draft, blocks);
  for (const block of blocks) if (!parks.has(block)) yield buildUp(houseDice, draft, block);
  layParks(parkDice, draft, parks);
  yield;
  furnishMarket(dice("market"), draft);
  yield;
  postWatch(dice("watch"), draft);
  yield;
  dress(dice("dressing"), draft, blocks);
  yield;

  closeOff(draft, site.landing);
  yield;
  const quarters = nameQuarters(dice("quarter-names"), draft);
  yield;
  const buildings = yield* registerBuildings(
    { names: dice("building-names"), bars: dice("bars") },
    draft,
    quarters,
  );
  yield;
  return {
    ...charter,
    map: { width: plat.width, height: plat.height, rows: plat.rows() },
    landing: site.landing,
    airlock,
    gates: site.gates.map(pointOf),
    quarters,
    buildings,
    residents: draft.residents,
  };
}
