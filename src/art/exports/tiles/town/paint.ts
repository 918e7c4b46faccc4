import type { StreetKind } from "../../../../content/town/streets/tiles.ts";
import type { Point } from "../../../../core/geometry.ts";
import type { Town } from "../../../../world/town/types.ts";
import type { Weather } from "../../../../world/town/weather.ts";
import { Townscape } from "../../../town/townscape.ts";
import { everyCell } from "../../patches.ts";
import type { Board } from "../board.ts";
import { castersOf, shadowFrom } from "../joins.ts";
import { Mosaic } from "../mosaic.ts";
import { layBuildings } from "./buildings.ts";
import { layGround } from "./ground.ts";
import { layLandingField } from "./landing.ts";
import { layThings } from "./things.ts";
import { layTrees } from "./trees.ts";

const TALL: readonly StreetKind[] = ["roof", "door", "barred", "wall", "tower"];
const SHADOW_LENGTH = 8;

export function paintTown(town: Town, weather: Weather, board: Board): Mosaic {
  const scape = new Townscape(town, weather);
  const mosaic = new Mosaic(town.map);
  layGround(mosaic, scape);
  layLandingField(mosaic, town);
  const isTall = ({ x, y }: Point) => TALL.includes(scape.kindAt(x, y));
  for (const cell of everyCell(mosaic)) {
    const casters = castersOf(cell, isTall);
    if (casters) mosaic.lay(cell, `shadow ${casters}`, () => shadowFrom(casters, SHADOW_LENGTH));
  }
  layThings(mosaic, scape, board);
  layTrees(mosaic, scape);
  layBuildings(mosaic, scape);
  return mosaic;
}
