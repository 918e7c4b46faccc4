/** What is where on a level, and what can pass. */
import type { Rules } from "../../content/vault/rules.ts";
import { isClearCode, isOpenCode, TERRAIN } from "../../content/vault/terrain.ts";
import { boundsOf, cellsOf, contains, type Point, plus, samePoint } from "../../core/geometry.ts";
import { itemKind } from "../../world/pack/kinds.ts";
import type { Creature, Level, Lying, Room, Stair, Trap } from "../../world/vault/types.ts";
import type { Game } from "./state.ts";
import type { Turn } from "./turn.ts";

/** Off the map, all is rock. */
export function codeAt(rows: readonly string[], { x, y }: Point): string {
  return rows[y]?.[x] ?? TERRAIN.rock;
}

export function isOpen({ rows }: Level, cell: Point): boolean {
  return isOpenCode(codeAt(rows, cell));
}

/** Whether the ground allows a safe step. `rows` may be a level's, or a view's. */
export function canCross(
  rows: readonly string[],
  diagonals: Rules["diagonals"],
  from: Point,
  step: Point,
): boolean {
  return isOpenCode(codeAt(rows, plus(from, step))) && clearsCorners(rows, diagonals, from, step);
}

/** Whether the diagonal rule allows a step or a blow, whatever it ends on. */
export function clearsCorners(
  rows: readonly string[],
  diagonals: Rules["diagonals"],
  from: Point,
  step: Point,
): boolean {
  const isClear = (x: number, y: number) => isClearCode(codeAt(rows, plus(from, { x, y })));
  if (step.x === 0 || step.y === 0) return true;
  if (diagonals === "free") return isClear(step.x, 0) || isClear(0, step.y);
  return isClear(step.x, 0) && isClear(0, step.y);
}

/** A room takes in its walls and doorways. */
export function roomAt({ rooms }: Level, cell: Point): Room | undefined {
  return rooms.find((room) => contains(room, cell));
}

export function creatureAt({ creatures }: Level, cell: Point): Creature | undefined {
  return creatures.find((creature) => samePoint(creature, cell));
}

export function thingAt({ things }: Level, cell: Point): Lying | undefined {
  return things.find((thing) => samePoint(thing, cell));
}

export function trapAt({ traps }: Level, cell: Point): Trap | undefined {
  return traps.find((trap) => samePoint(trap, cell));
}

export function stairAt({ stairs }: Level, cell: Point): Stair | undefined {
  return stairs.find((stair) => samePoint(stair, cell));
}

/** Open, with nobody on it. */
export function isVacant({ state: { floor, hero } }: Game, cell: Point): boolean {
  return isOpen(floor, cell) && !samePoint(hero, cell) && !creatureAt(floor, cell);
}

/** Whether something lies there that creatures won't come near. */
export function isScary({ state, pack }: Game, cell: Point): boolean {
  const thing = thingAt(state.floor, cell);
  return thing !== undefined && itemKind(pack, thing.item.kind).flags.includes("scary");
}

/** A vacant cell without a trap: in a room or a maze, if the level has any. */
export function randomSpot(
  turn: Turn,
  accepts: (cell: Point) => boolean = () => true,
): Point | undefined {
  const { floor } = turn;
  const willDo = (cell: Point) => isVacant(turn, cell) && !trapAt(floor, cell) && accepts(cell);
  const spots = (floor.rooms.length > 0 ? groundOfRooms(floor) : plainGround(floor)).filter(willDo);
  return turn.dice.pickIfAny(spots);
}

/** Its floor; or its passages, if it is nothing else. */
function plainGround(level: Level): Point[] {
  const { rows } = level;
  const hasFloor = rows.some((row) => row.includes(TERRAIN.floor));
  const ground = hasFloor ? TERRAIN.floor : TERRAIN.passage;
  return cellsOf(boundsOf(level)).filter((cell) => codeAt(rows, cell) === ground);
}

function groundOfRooms({ rooms, rows }: Level): Point[] {
  return rooms.flatMap((area) => {
    const ground = area.isMaze ? TERRAIN.passage : TERRAIN.floor;
    return cellsOf(area).filter((cell) => codeAt(rows, cell) === ground);
  });
}
