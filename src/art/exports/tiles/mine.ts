import { demonKind } from "../../../content/mines/demons.ts";
import { demonGlyph, MINE_GLYPHS } from "../../../content/mines/glyphs.ts";
import { scale } from "../../../core/colour.ts";
import { Dice } from "../../../core/dice.ts";
import type { Point } from "../../../core/geometry.ts";
import {
  isBuried,
  isDoorAcross,
  MINE_TILE_NAMES,
  mineItemGlyph,
  mineItemKind,
  mineItemName,
  mineTileAt,
} from "../../../world/mine/describe.ts";
import { depthOf, withoutStock } from "../../../world/mine/floor.ts";
import type { Mine, MineFloor, MineItem, MineTile } from "../../../world/mine/types.ts";
import { everyCell } from "../patches.ts";
import { type Board, cellMarker, type Layer, type Marker, type Terrain } from "./board.ts";
import { drawingOf } from "./drawings.ts";
import { inksOf, raised, SHADOW, SHADOW_COVER } from "./inks.ts";
import { Mosaic } from "./mosaic.ts";
import { SIDE, Sprite } from "./sprite.ts";
import { monsterToken } from "./tokens.ts";

const GLOOM = 0x585048;
const STAIR_GLOW = { colour: MINE_GLYPHS.up.colour, radius: 4 };
const GROUNDS = { buried: 0x16110f, wall: 0x8c7460, floor: 0x3c3430 };
/** Each ground comes in this many patterns, and each pattern is made of stones of this side. */
const PATTERNS = 4;
const STONE = 4;
const DRAWINGS: Partial<Record<MineTile, string>> = {
  door: "mine-door",
  up: "stairs-up",
  down: "stairs-down",
};

export function mineBoard(mine: Mine, whole: MineFloor, isForPlayers: boolean): Board {
  const floor = isForPlayers ? withoutStock(whole) : whole;
  const { width, height, path } = floor;
  return {
    width,
    height,
    properties: { name: mine.name, kind: "mine", path, depth: depthOf(path) },
    terrainAt: (cell) => terrainOf(mineTileAt(floor, cell)),
    paint: () => paintFloor(floor),
    layers: [...planLayers(floor), ...(isForPlayers ? [] : stockLayers(floor))],
    ambient: GLOOM,
  };
}

function terrainOf(tile: MineTile): Terrain {
  const known = { kind: tile, name: MINE_TILE_NAMES[tile], walkable: tile !== "wall" };
  if (tile === "wall") return { ...known, barrier: "wall" };
  if (tile === "door") return { ...known, barrier: "shut-door" };
  return { ...known, barrier: "open", glow: tile === "floor" ? undefined : STAIR_GLOW };
}

function planLayers({ rooms, up, down, path }: MineFloor): Layer[] {
  const stairs = [
    cellMarker(up, "up", MINE_TILE_NAMES.up),
    ...down.map((stair, digit) =>
      cellMarker(stair, "down", MINE_TILE_NAMES.down, { path: `${path}${digit}` }),
    ),
  ];
  const boxes = rooms.map((shape) => ({ name: "room", kind: "room", shape }));
  return [
    { name: "rooms", colour: MINE_GLYPHS.wall.colour, markers: boxes },
    { name: "stairs", colour: MINE_GLYPHS.down.colour, markers: stairs },
  ];
}

function stockLayers({ items, monsters }: MineFloor): Layer[] {
  // Things that look alike share a sprite, and so a tile.
  const tokens = new Map<string, Sprite>();
  const shapeOf = ({ x, y }: Point, name: string, draw: () => Sprite) => {
    const token = tokens.get(name) ?? draw();
    tokens.set(name, token);
    return { x, y, token };
  };
  const finds = items.map((item): Marker => {
    const name = mineItemName(item);
    const properties = item.kind === "weapon" ? { quality: item.quality } : {};
    const shape = shapeOf(item, name, () => findToken(item));
    return { name, kind: mineItemKind(item), shape, properties };
  });
  const demons = monsters.map(({ level, ...cell }): Marker => {
    const { name } = demonKind(level);
    const shape = shapeOf(cell, name, () => demonToken(level));
    return { name, kind: "monster", shape, properties: { level } };
  });
  return [
    { name: "items", colour: MINE_GLYPHS.potion.colour, markers: finds },
    { name: "monsters", colour: demonGlyph(1).colour, markers: demons },
  ];
}

function findToken(item: MineItem): Sprite {
  const kind = mineItemKind(item);
  return raised(drawingOf(kind === "sword" ? "blade" : kind), inksOf(mineItemGlyph(item).colour));
}

function demonToken(level: number): Sprite {
  return monsterToken(
    demonKind(level).isWinged ? "winged-demon" : "demon",
    demonGlyph(level).colour,
  );
}

function paintFloor(floor: MineFloor): Mosaic {
  const mosaic = new Mosaic(floor);
  const dice = Dice.at("0", "mine/patterns");
  const isWall = (cell: Point) => mineTileAt(floor, cell) === "wall";
  for (const cell of everyCell(floor)) {
    const tile = mineTileAt(floor, cell);
    const rock = isBuried(floor, cell) ? "buried" : "wall";
    const ground = tile === "wall" ? rock : "floor";
    const key = `${ground}/${dice.int(1, PATTERNS)}`;
    mosaic.lay(cell, key, () => stones(ground, key));
    if (tile !== "wall" && isWall({ x: cell.x, y: cell.y - 1 })) mosaic.lay(cell, "shade", shade);

    const drawing = DRAWINGS[tile];
    if (!drawing) continue;
    const quarters = tile === "door" && !isDoorAcross(floor, cell) ? 1 : 0;
    mosaic.lay(cell, `${drawing}/${quarters}`, () =>
      raised(drawingOf(drawing, quarters), inksOf(MINE_GLYPHS[tile].colour)),
    );
  }
  return mosaic;
}

/** A square of uneven stones. A wall's are lit from above; a floor's are worn nearly smooth. */
function stones(ground: keyof typeof GROUNDS, key: string): Sprite {
  const dice = Dice.at("0", `mine/${key}`);
  const roughness = ground === "floor" ? 0.08 : 0.2;
  const sprite = new Sprite();
  for (const stone of everyCell({ width: SIDE / STONE, height: SIDE / STONE })) {
    const colour = scale(GROUNDS[ground], 1 + dice.between(-roughness, roughness));
    const box = { x: stone.x * STONE, y: stone.y * STONE, width: STONE, height: STONE };
    sprite.fill(box, colour);
    if (ground === "wall") sprite.fill({ ...box, y: box.y + STONE - 1, height: 1 }, SHADOW, 0.25);
  }
  return sprite;
}

/** What a wall casts on the cell south of it. */
function shade(): Sprite {
  return new Sprite().fill({ x: 0, y: 0, width: SIDE, height: STONE }, SHADOW, SHADOW_COVER);
}
