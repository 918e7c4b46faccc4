import type { Town } from "../../../../world/town/types.ts";
import type { Weather } from "../../../../world/town/weather.ts";
import { Scene } from "../../../town/scene.ts";
import { Mosaic } from "../mosaic.ts";
import { everyCell } from "../patches.ts";
import { Sprite } from "../sprite.ts";

export function paintTown(town: Town, weather: Weather): Mosaic {
  const scene = new Scene(town, weather);
  const mosaic = new Mosaic(town.map);
  for (const cell of everyCell(town.map)) {
    const kind = scene.kindAt(cell.x, cell.y);
    mosaic.lay(cell, kind, () => Sprite.of(() => scene.tiles[kind].colour));
  }
  return mosaic;
}
