/** What the things on a floor are called, and how they are drawn in text. */
import { BOSS_LEVEL, demonKind } from "../../content/mines/demons.ts";
import { MINE_GLYPHS, type MineGlyph, weaponGlyph } from "../../content/mines/glyphs.ts";
import { armName } from "../../content/mines/weapons.ts";
import { EIGHT_WAYS, type Point, plus } from "../../core/geometry.ts";
import { namesOf } from "../../core/tables.ts";
import { counted } from "../../core/words.ts";
import { MINE_TILES, type MineFloor, type MineItem, type MineTile } from "./types.ts";

export const MINE_TILE_NAMES: Readonly<Record<MineTile, string>> = {
  wall: "wall",
  floor: "floor",
  door: "door",
  up: "stairs up",
  down: "stairs down",
};

const TILES_BY_CODE = new Map<string | undefined, MineTile>(
  namesOf(MINE_TILES).map((tile) => [MINE_TILES[tile], tile]),
);

/** Beyond a floor's edges all is wall. */
export function mineTileAt({ rows }: MineFloor, { x, y }: Point): MineTile {
  return TILES_BY_CODE.get(rows[y]?.[x]) ?? "wall";
}

/** Whether a cell is rock that nothing open touches. */
export function isBuried(floor: MineFloor, cell: Point): boolean {
  return EIGHT_WAYS.every((way) => mineTileAt(floor, plus(cell, way)) === "wall");
}

/** Whether a door's wall runs from west to east. */
export function isDoorAcross(floor: MineFloor, { x, y }: Point): boolean {
  return mineTileAt(floor, { x: x - 1, y }) === "wall";
}

export function mineItemName(item: MineItem): string {
  return item.kind === "weapon" ? armName(item) : item.kind;
}

/** A weapon goes by its own kind: "axe". */
export function mineItemKind(item: MineItem) {
  return item.kind === "weapon" ? item.weapon : item.kind;
}

export function mineItemGlyph(item: MineItem): MineGlyph {
  return item.kind === "weapon" ? weaponGlyph(item.weapon, item.quality) : MINE_GLYPHS[item.kind];
}

interface Pack {
  level: number;
  count: number;
}

export function packLabel({ level, count }: Pack): string {
  const { name } = demonKind(level);
  return level === BOSS_LEVEL ? name : counted(count, name);
}

/** The monsters of each level, the strongest first. */
export function packsOn({ monsters }: MineFloor): Pack[] {
  const levels = [...new Set(monsters.map(({ level }) => level))].sort((a, b) => b - a);
  return levels.map((level) => ({
    level,
    count: monsters.filter((monster) => monster.level === level).length,
  }));
}

/** One of each sort of item, with how many there are: the best weapons first. */
export function findsOn({ items }: MineFloor): { item: MineItem; count: number }[] {
  const finds = new Map<string, { item: MineItem; count: number }>();
  for (const item of items) {
    const name = mineItemName(item);
    finds.set(name, { item, count: (finds.get(name)?.count ?? 0) + 1 });
  }
  const rank = (item: MineItem) => (item.kind === "weapon" ? item.quality : -1);
  return [...finds.values()].sort((a, b) => rank(b.item) - rank(a.item));
}
