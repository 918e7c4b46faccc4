/** Standing things and people about without ever shutting off a way. */
import type { Role } from "../../../content/town/roles.ts";
import { type Box, cellsBeside, FOUR_WAYS, inset, type Point } from "../../../core/geometry.ts";
import type { Draft } from "./draft.ts";
import { type Plat, TILE, type TileSet, tileSet, WALKABLE } from "./plat.ts";
import { searchOutward } from "./rings.ts";

const FOOTING = tileSet("yard", "lawn", "square", "street", "kerb", "path", "field", "flowers");
const CLOCKWISE = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];
/** Holds a resident's place on the plat until the plan is done. */
const OCCUPIED = 2;

function isOpen(plat: Plat, x: number, y: number): boolean {
  return plat.is(x, y, WALKABLE) && plat.kept[y * plat.width + x] !== OCCUPIED;
}

/** If the open cells round a box make one unbroken arc, any way through it can go round instead. */
function canBeSkirted(plat: Plat, box: Box): boolean {
  let { x, y } = inset(box, -1);
  let wasOpen = isOpen(plat, x, y);
  let changes = 0;
  for (const step of CLOCKWISE) {
    for (let left = step.x === 0 ? box.height : box.width; left >= 0; left--) {
      x += step.x;
      y += step.y;
      if (isOpen(plat, x, y) === wasOpen) continue;
      wasOpen = !wasOpen;
      changes++;
    }
  }
  return changes <= 2;
}

function hasRoom(plat: Plat, box: Box, on: TileSet): boolean {
  if (!plat.isAll(box, on)) return false;
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) if (plat.kept[y * plat.width + x]) return false;
  }
  return canBeSkirted(plat, box);
}

/** Returns whether there was room. */
export function stand(
  plat: Plat,
  { x, y, width = 1, height = 1 }: Point & Partial<Box>,
  tile: number,
  on = FOOTING,
): boolean {
  const box = { x, y, width, height };
  if (!hasRoom(plat, box, on)) return false;
  plat.fill(box, tile);
  return true;
}

/** Posts someone within `rings` of a spot if there is room, and keeps a cell beside them clear. */
export function post({ plat, residents }: Draft, role: Role, spot: Point, rings = 1): void {
  searchOutward(spot, rings, (cell) => {
    if (!hasRoom(plat, { ...cell, width: 1, height: 1 }, FOOTING)) return undefined;
    const beside = cellsBeside(cell, FOUR_WAYS).find(
      ({ x, y }) => isOpen(plat, x, y) && plat.at(x, y) !== TILE.door,
    );
    if (!beside) return undefined;
    plat.kept[plat.indexOf(beside)] = 1;
    plat.kept[plat.indexOf(cell)] = OCCUPIED;
    return residents.push({ ...cell, role });
  });
}
