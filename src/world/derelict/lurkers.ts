import type { Fate } from "../../content/logs/fate.ts";
import { NATIVES } from "../../content/monsters/ruins.ts";
import { ALL_MONSTERS, MONSTERS, type MonsterKind } from "../../content/monsters.ts";
import { TILES } from "../../content/tiles.ts";
import { CellSet } from "../../core/cell-set.ts";
import type { Dice } from "../../core/dice.ts";
import { byDistanceFrom, cellsOf, contains, inset, type Point } from "../../core/geometry.ts";
import { castSight } from "../../core/sight.ts";
import type { Derelict, Room } from "./derelict.ts";
import type { Plan } from "./plan.ts";

/** The threat aboard a ship of `USUAL_ROOMS` rooms, by danger. */
const THREAT_BY_DANGER = [17, 26, 37, 43, 76];
const USUAL_ROOMS = 14;
/** The share of the budget that grows and shrinks with the number of rooms. */
const SIZE_SHARE = 0.5;
/** The fewest and the most monsters, by danger, whatever the budget comes to. */
const FEWEST_BY_DANGER = [7, 8, 9, 10, 11];
const MOST_BY_DANGER = [9, 14, 18, 23, 30];
/** How much likelier a monster is when the ship's fate draws it, and when the danger is just its own. */
const FATE_BIAS = 6;
const PEER_BIAS = 2;
/** Each group of a kind makes another of that kind this much less likely. */
const REPEAT_PENALTY = 0.55;
/** Nothing waits within this many steps of the airlock. */
const SAFE_STEPS = 12;
const SIGHT = 30;

/** The monsters that wrecks can hold. */
export const SHIPBOARD: readonly MonsterKind[] = ALL_MONSTERS.filter((kind) => !(kind in NATIVES));

type Lurkers = Derelict["monsters"];

/** Spends the wreck's budget on groups of monsters, a room at a time. */
export function placeMonsters(plan: Plan, danger: number, fate: Fate, dice: Dice): Lurkers {
  const tier = (table: readonly number[]) => table[danger - 1] ?? 0;
  const lairs = dice.shuffled(lairsOf(plan));
  const weights = weightsFor(danger, fate);
  const monsters: Lurkers = [];
  const rooms = plan.rooms.filter(({ kind }) => kind !== "corridor").length;
  let budget = tier(THREAT_BY_DANGER) * (1 - SIZE_SHARE + (SIZE_SHARE * rooms) / USUAL_ROOMS);

  for (const lair of [...lairs, ...lairs]) {
    if (budget <= 0 && monsters.length >= tier(FEWEST_BY_DANGER)) break;
    const affordable = SHIPBOARD.filter((kind) => MONSTERS[kind].threat <= Math.max(2, budget));
    const kind = dice.pickBy(affordable, (each) => weights.get(each) ?? 0);
    weights.set(kind, (weights.get(kind) ?? 0) * REPEAT_PENALTY);
    const count = Math.min(dice.roll(MONSTERS[kind].group), tier(MOST_BY_DANGER) - monsters.length);
    const group = settle(plan, lair, kind, count, monsters, dice);
    monsters.push(...group);
    budget -= group.length * MONSTERS[kind].threat;
  }
  return monsters;
}

function weightsFor(danger: number, fate: Fate): Map<MonsterKind, number> {
  const weightOf = (kind: MonsterKind) => {
    const { minDanger } = MONSTERS[kind];
    if (minDanger > danger) return 0;
    return (fate.draws.includes(kind) ? FATE_BIAS : 1) * (minDanger === danger ? PEER_BIAS : 1);
  };
  return new Map(SHIPBOARD.map((kind) => [kind, weightOf(kind)]));
}

/** A room, and the cells in it where a monster may wait. */
interface Lair {
  room: Room;
  free: Point[];
}

function lairsOf(plan: Plan): Lair[] {
  const { draft, rooms, airlock } = plan;
  const steps = draft.stepsFrom(airlock, SAFE_STEPS);
  const overlooked = inSightOfLock(plan);
  const isFree = (cell: Point) =>
    steps.at(cell) > SAFE_STEPS &&
    !overlooked.has(cell.x, cell.y) &&
    !draft.keptClear.has(cell.x, cell.y);
  return rooms
    .map((room) => ({ room, free: draft.standingIn(room).filter(isFree) }))
    .filter(({ free }) => free.length > 0);
}

/** Every cell that can be seen from the lock chamber or its inner doorway. */
function inSightOfLock({ draft, rooms }: Plan): CellSet {
  const seen = new CellSet(draft);
  for (const chamber of rooms.filter(({ kind }) => kind === "airlock")) {
    const walled = inset(chamber, -1);
    const isOpaque = (x: number, y: number) =>
      contains(walled, { x, y }) ? !draft.isWalkable(x, y) : TILES[draft.kindAt(x, y)].opaque;
    for (const cell of cellsOf(walled).filter(({ x, y }) => draft.isWalkable(x, y)))
      castSight(cell, SIGHT, isOpaque, (x, y) => seen.add(x, y));
  }
  return seen;
}

/** Puts a group down together. One that never moves is put only where it can be walked round. */
function settle(
  plan: Plan,
  lair: Lair,
  kind: MonsterKind,
  count: number,
  aboard: Lurkers,
  dice: Dice,
): Lurkers {
  if (lair.free.length === 0) return [];
  const leader = dice.pick(lair.free);
  const fixtures = aboard.filter((other) => isFixed(other.kind) && contains(lair.room, other));
  const group: Lurkers = [];
  for (const cell of lair.free.toSorted(byDistanceFrom(leader))) {
    if (group.length >= count) break;
    if (isFixed(kind) && !plan.draft.staysWhole(lair.room, [...fixtures, ...group, cell])) continue;
    group.push({ ...cell, kind });
    lair.free = lair.free.filter((other) => other !== cell);
  }
  return group;
}

function isFixed(kind: MonsterKind): boolean {
  return MONSTERS[kind].pace === "still";
}
