/** Where a secret is likeliest, judged from the chart and from the searching done so far. */
import { isWayCode, TERRAIN, UNCHARTED } from "../../../content/vault/terrain.ts";
import { EIGHT_WAYS, FOUR_WAYS, isAmong, type Point, plus } from "../../../core/geometry.ts";
import { pow } from "../../../core/maths.ts";
import { sumOf } from "../../../core/numbers.ts";
import type { Reached } from "../../../core/paths.ts";
import type { VaultView } from "../view.ts";
import type { Notes } from "./notes.ts";
import { chartedAt, isDoorAt, reach } from "./ways.ts";

export const SEARCHES_A_STOP = 5;

/** What a secret can pass for. Nothing hides in a cave's wall, a tree or a pillar. */
const COVERS: readonly string[] = [TERRAIN.rock, TERRAIN.wallAcross, TERRAIN.wallDown, UNCHARTED];

/** How much a cell is suspected before any search. A wall with nothing charted behind it is 1. */
const SUSPICION = { deadEnd: 4, mazeEnd: 0.4, passage: 0.1, secondDoor: 0.1 };
/** The suspicion that is left after each search. */
const DOUBT = 0.8;
/** The ground behind a wall where a room might be: how far, and how far to either side. */
const BEHIND = { across: { far: 24, aside: 3 }, down: { far: 8, aside: 10 } };
/** How steeply suspicion falls when the edge of the map leaves too little room. */
const CRAMPING = 4;
/** So many charted cells there halve the suspicion. */
const CROWD = 6;

/** The least suspicion worth a stop: at dead ends alone, at likely walls, or anywhere at all. */
export const ZEAL = { deadEnds: 3.5, likelyWalls: 0.4, anywhere: 0.002 };

/** The place to search from that promises most for the turns that it would take. */
export function bestHunch(view: VaultView, notes: Notes, least: number): Reached | undefined {
  const cells = reach(view)
    .all()
    .filter((cell) => least < ZEAL.deadEnds || isDeadEnd(view, cell));
  const suspicion = new Map<number, number>();
  const indexOf = ({ x, y }: Point) => y * view.width + x;
  for (const cell of cells) {
    for (const way of FOUR_WAYS) {
      const suspect = plus(cell, way);
      const amount = suspicionOf(view, cell, way);
      if (amount === 0) continue;
      const left = amount * pow(DOUBT, notes.searchesOf(suspect));
      suspicion.set(indexOf(suspect), Math.max(left, suspicion.get(indexOf(suspect)) ?? 0));
    }
  }

  let best: Reached | undefined;
  let most = 0;
  for (const cell of cells) {
    const promise = sumOf(EIGHT_WAYS, (way) => suspicion.get(indexOf(plus(cell, way))) ?? 0);
    const rate = promise / (cell.steps + 2 * SEARCHES_A_STOP);
    if (promise >= least && rate > most) [best, most] = [cell, rate];
  }
  return best;
}

/** Of the cell that is one step from an open one. */
function suspicionOf(view: VaultView, from: Point, way: Point): number {
  const suspect = plus(from, way);
  const code = view.rows[suspect.y]?.[suspect.x];
  if (code === undefined || !COVERS.includes(code)) return 0;
  // A maze is all dead ends, and few of them hide anything.
  if (isDeadEnd(view, from))
    return isAmongPassages(view, from) ? SUSPICION.mazeEnd : SUSPICION.deadEnd;
  const emptiness = emptinessBehind(view, suspect, way);
  if (!isInRoom(view, from)) return SUSPICION.passage * emptiness;
  return hasDoorAlong(view, suspect, way) ? SUSPICION.secondDoor * emptiness : emptiness;
}

function isInRoom(view: VaultView, cell: Point): boolean {
  return chartedAt(view, cell) === TERRAIN.floor || isAmong(cell, view.stairs);
}

function isDeadEnd(view: VaultView, cell: Point): boolean {
  if (isInRoom(view, cell)) return false;
  return FOUR_WAYS.filter((way) => isWayCode(chartedAt(view, plus(cell, way)))).length < 2;
}

function hasDoorAlong(view: VaultView, wall: Point, way: Point): boolean {
  const code = chartedAt(view, wall);
  if (code !== TERRAIN.wallAcross && code !== TERRAIN.wallDown) return false;
  return [1, -1].some((sign) => {
    let cell = wall;
    while (chartedAt(view, cell) === code) cell = plus(cell, { x: way.y * sign, y: way.x * sign });
    return isDoorAt(view, cell);
  });
}

/** From 0, where the map ends or is full of rooms, to 1. */
function emptinessBehind({ rows }: VaultView, wall: Point, way: Point): number {
  const { far, aside } = way.x === 0 ? BEHIND.down : BEHIND.across;
  let depth = 0;
  let charted = 0;
  for (; depth < far; depth++) {
    const [x, y] = [wall.x + way.x * (depth + 1), wall.y + way.y * (depth + 1)];
    if (rows[y]?.[x] === undefined) break;
    for (let side = -aside; side <= aside; side++) {
      const code = rows[y + way.x * side]?.[x + way.y * side] ?? UNCHARTED;
      if (code !== UNCHARTED && code !== TERRAIN.rock) charted++;
    }
  }
  return (pow(depth / far, CRAMPING) * CROWD) / (CROWD + charted);
}

/** Whether passages run on two or more sides of it, each behind one cell of rock. */
function isAmongPassages(view: VaultView, cell: Point): boolean {
  const parallels = FOUR_WAYS.filter((way) => {
    const between = plus(cell, way);
    const isParted = chartedAt(view, between) === TERRAIN.rock;
    return isParted && chartedAt(view, plus(between, way)) === TERRAIN.passage;
  });
  return parallels.length > 1;
}
