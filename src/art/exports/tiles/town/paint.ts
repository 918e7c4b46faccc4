import type { StreetKind } from "../../../../content/town/streets/tiles.ts";
import type { Point } from "../../../../core/geometry.ts";
import type { Town } from "../../../../world/town/types.ts";
import type { Weather } from "../../../../world/town/weather.ts";
import { Scene } from "../../../town/scene.ts";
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
  const scene = new Scene(town, weather);
  const mosaic = new Mosaic(town.map);
  layGround(mosaic, scene);
  layLandingField(mosaic, town);
  const isTall = ({ x, y }: Point) => TALL.includes(scene.kindAt(x, y));
  for (const cell of everyCell(mosaic)) {
    const casters = castersOf(cell, isTall);
    if (casters) mosaic.lay(cell, `shadow ${casters}`, () => shadowFrom(casters, SHADOW_LENGTH));
  }
  layThings(mosaic, scene, board);
  layTrees(mosaic, scene);
  layBuildings(mosaic, scene);
  return mosaic;
}
