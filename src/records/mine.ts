import { demonKind } from "../content/mines/demons.ts";
import type { Point } from "../core/geometry.ts";
import { EDITION } from "../core/seed.ts";
import { namesOf } from "../core/tables.ts";
import { MINE_TILE_NAMES, mineItemKind, mineItemName } from "../world/mine/describe.ts";
import { depthOf, floorOf, withoutStock } from "../world/mine/floor.ts";
import { sizeText } from "../world/mine/mine.ts";
import { MINE_TILES, type Mine, type MineItem } from "../world/mine/types.ts";
import type { MineRecord } from "./schemas.ts";
import { tileMap } from "./tile-map.ts";

const TILES = namesOf(MINE_TILES).map((tile) => ({
  code: MINE_TILES[tile],
  name: MINE_TILE_NAMES[tile],
  walkable: tile !== "wall",
}));

export function mineFloor(mine: Mine, path: string, isForPlayers: boolean): MineRecord {
  const whole = floorOf(mine, path);
  const floor = isForPlayers ? withoutStock(whole) : whole;
  return {
    name: mine.name,
    size: sizeText(mine),
    path,
    depth: depthOf(path),
    map: tileMap(floor, TILES),
    up: floor.up,
    down: floor.down,
    rooms: floor.rooms,
    monsters: floor.monsters.map(({ x, y, level }) => ({
      x,
      y,
      level,
      name: demonKind(level).name,
    })),
    items: floor.items.map(itemFields),
    edition: EDITION,
  };
}

function itemFields(item: Point & MineItem): MineRecord["items"][number] {
  const fields = { x: item.x, y: item.y, name: mineItemName(item), kind: mineItemKind(item) };
  return item.kind === "weapon" ? { ...fields, quality: item.quality } : fields;
}
