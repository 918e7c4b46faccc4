import { ENVIRONMENTS } from "../../../content/dungeons.ts";
import { type Colour, mix } from "../../../core/colour.ts";
import type { Point } from "../../../core/geometry.ts";
import { extentOf } from "../../../core/geometry.ts";
import { kindOf, type TileKind, tilesOf } from "../../../world/dungeon/layout.ts";
import { secretRooms, withoutSecrets } from "../../../world/dungeon/secrets.ts";
import type { Dungeon } from "../../../world/dungeon/types.ts";
import { flattened, PALETTES, SPRITE_SIDE, spritesOf } from "../../dungeon/sprites.ts";
import { everyCell } from "../patches.ts";
import { type Board, cellMarker, type Layer, type Terrain } from "./board.ts";
import { Mosaic } from "./mosaic.ts";
import { SIDE, Sprite } from "./sprite.ts";

const GLOOM = 0x484848;
const GLOW_RADIUS = 3;

export function dungeonBoard(whole: Dungeon, isForPlayers: boolean): Board {
  const dungeon = isForPlayers ? withoutSecrets(whole) : whole;
  const { name, width, structure, environment } = dungeon;
  const palette = PALETTES[environment];
  const tileAt = tilesOf(dungeon);
  const glow = { colour: palette.point, radius: GLOW_RADIUS };
  const terrains: Record<TileKind, Terrain> = {
    wall: { kind: "wall", name: "wall", walkable: false, barrier: "wall" },
    floor: { kind: "floor", name: "floor", walkable: true, barrier: "open" },
    door: { kind: "door", name: "door", walkable: true, barrier: "shut-door" },
    point: { kind: "point", name: "point of interest", walkable: true, barrier: "open", glow },
    other: { kind: "other", name: "marked floor", walkable: true, barrier: "open" },
  };
  const terrainAt = ({ x, y }: Point) => terrains[kindOf(tileAt(x, y))];
  const cells = everyCell({ width, height: width });
  const layerOf = (title: string, kind: TileKind, colour: Colour): Layer => ({
    name: title,
    colour,
    markers: cells
      .filter((cell) => terrainAt(cell).kind === kind)
      .map((cell) =>
        cellMarker(cell, kind, terrains[kind].name, { character: tileAt(cell.x, cell.y) }),
      ),
  });
  const doors = layerOf("doors", "door", palette.door);
  const marks = layerOf("marks", "other", palette.litter);
  const plain = marks.markers.length > 0 ? [doors, marks] : [doors];
  const secret = isForPlayers
    ? []
    : [layerOf("points", "point", palette.point), secretLayer(dungeon)];
  return {
    width,
    height: width,
    properties: { name, kind: "dungeon", environment: ENVIRONMENTS[environment].name, structure },
    terrainAt,
    paint: () => paintDungeon(dungeon, cells),
    layers: [...plain, ...secret],
    ambient: mix(GLOOM, palette.wall, 0.3),
  };
}

function secretLayer(dungeon: Dungeon): Layer {
  const { width, environment } = dungeon;
  const markers = secretRooms(dungeon).map((places) => ({
    name: "secret room",
    kind: "secret-room",
    shape: extentOf(places.map((place) => ({ x: place % width, y: Math.floor(place / width) }))),
  }));
  return { name: "secret-rooms", colour: PALETTES[environment].point, markers };
}

function paintDungeon(dungeon: Dungeon, cells: Point[]): Mosaic {
  const mosaic = new Mosaic({ width: dungeon.width, height: dungeon.width });
  const spritesAt = spritesOf(dungeon);
  for (const cell of cells) {
    const sprites = spritesAt(cell.x, cell.y);
    mosaic.lay(cell, sprites.join(), () => {
      const colours = flattened(sprites, dungeon.environment);
      return Sprite.of((x, y) => colours[y * SPRITE_SIDE + x], SPRITE_SIDE).resized(SIDE);
    });
  }
  return mosaic;
}
