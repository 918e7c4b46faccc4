/** What waits in a ruin, and what it guards. */
import { MAX_DANGER } from "../../content/dangers.ts";
import { MONSTERS, type MonsterKind } from "../../content/monsters.ts";
import type { Habitat } from "../../content/ruins/habitats.ts";
import { TILES } from "../../content/tiles.ts";
import { CellSet } from "../../core/cell-set.ts";
import type { Dice } from "../../core/dice.ts";
import { cellsOf, EIGHT_WAYS, inset, type Point, stepsBetween } from "../../core/geometry.ts";
import { DistanceMap } from "../../core/paths.ts";
import { castSight } from "../../core/sight.ts";
import { namesOf } from "../../core/tables.ts";
import type { Contents } from "../derelict/derelict.ts";
import { type Item, MEDPATCH } from "../gear/item.ts";
import { rollArmour, rollArtifact, rollFood, rollSalvage, rollWeapon } from "../gear/roll.ts";
import type { Dig } from "./dig.ts";

/** The threat in a ruin of `USUAL_CELLS`, by danger. It grows as the square root of the floor. */
const THREAT_BY_DANGER = [13, 18, 25, 35, 48];
const USUAL_CELLS = 800;
/** Nothing waits within this many steps of the stair, nor in sight of it within a lamp's reach. */
const SAFE_STEPS = 9;
const SAFE_SIGHT = 20;
/** The share of groups that are posted by a dais. */
const GUARD_CHANCE = 0.4;
const REPEAT_PENALTY = 0.6;
const CELLS_PER_BODY = 220;
const MOST_BODIES = 100;
/** From this danger up, the gear in a secret room is a named relic. Below, it is only fine. */
const RELIC_DANGER = 3;

export interface Grounds {
  dig: Dig;
  stair: Point;
  daises: readonly Point[];
  danger: number;
}

export function stock(grounds: Grounds, habitat: Habitat, dice: Dice): Contents {
  const { dig, stair, daises, danger } = grounds;
  const steps = new DistanceMap(dig, stair, { ways: EIGHT_WAYS, isOpen: dig.isOpen });
  const floor = dig.cellsWhere((x, y) => isGround(dig, x, y) && steps.at({ x, y }) < Infinity);
  const items = daises.flatMap((dais) => {
    const finds = steps.at(dais) < Infinity ? offering(danger, dice) : hoard(danger, dice);
    return finds.map((item) => ({ ...dais, item, count: 1 }));
  });
  const bodies = Math.min(MOST_BODIES, Math.round(floor.length / CELLS_PER_BODY));
  for (let body = 0; body < bodies; body++) {
    const cell = dice.pick(floor);
    dig.set(cell, "remains");
    items.push({ ...cell, item: belonging(danger, dice), count: 1 });
  }

  const lairs = new CellSet(dig);
  const overlooked = inSightOfStair(grounds);
  const remote = floor.filter(
    (cell) => steps.at(cell) > SAFE_STEPS && isGround(dig, cell.x, cell.y),
  );
  const free = remote.filter(({ x, y }) => !overlooked.has(x, y));
  for (const { x, y } of free) lairs.add(x, y);
  const threat = (THREAT_BY_DANGER[danger - 1] ?? 0) * Math.sqrt(floor.length / USUAL_CELLS);
  const posts = daises.filter((dais) => steps.at(dais) < Infinity);
  return { items, monsters: settle({ free, lairs, posts }, threat, habitat, danger, dice) };
}

function isGround(dig: Dig, x: number, y: number): boolean {
  return ["floor", "growth", "shallows"].includes(dig.kindAt(x, y));
}

function qualityOf(danger: number): number {
  return danger / (MAX_DANGER + 1);
}

function offering(danger: number, dice: Dice): Item[] {
  return [rollArtifact(dice, { quality: qualityOf(danger) })];
}

function hoard(danger: number, dice: Dice): Item[] {
  const condition = danger >= RELIC_DANGER ? "relic" : "fine";
  const rollGear = dice.pick([rollWeapon, rollArmour]);
  return [
    rollGear(dice, { condition, source: "sacred" }),
    rollArtifact(dice, { quality: qualityOf(danger + 1) }),
  ];
}

/** What someone who came before you had on them. */
function belonging(danger: number, dice: Dice): Item {
  const medpatch = () => ({ ...MEDPATCH });
  const roll = dice.pick([medpatch, medpatch, rollFood, rollSalvage, rollWeapon, rollArmour]);
  return roll(dice, { quality: qualityOf(danger - 1) });
}

function inSightOfStair({ dig, stair }: Grounds): CellSet {
  const seen = new CellSet(dig);
  const isOpaque = (x: number, y: number) => TILES[dig.kindAt(x, y)].opaque;
  for (const cell of cellsOf(inset({ ...stair, width: 1, height: 1 }, -1))) {
    if (dig.isOpen(cell.x, cell.y)) castSight(cell, SAFE_SIGHT, isOpaque, (x, y) => seen.add(x, y));
  }
  return seen;
}

interface Lairs {
  free: readonly Point[];
  lairs: CellSet;
  posts: readonly Point[];
}

function settle(where: Lairs, threat: number, habitat: Habitat, danger: number, dice: Dice) {
  const monsters: Contents["monsters"] = [];
  if (where.free.length === 0) return monsters;
  const kinds = namesOf(habitat.dwellers).filter((kind) => MONSTERS[kind].minDanger <= danger);
  const weights: Partial<Record<MonsterKind, number>> = { ...habitat.dwellers };
  for (let budget = threat; budget > 0; ) {
    const kind = dice.pickBy(kinds, (each) => weights[each] ?? 0);
    weights[kind] = Math.max(1, (weights[kind] ?? 0) * REPEAT_PENALTY);
    const isGuard = where.posts.length > 0 && dice.chance(GUARD_CHANCE);
    const middle = dice.pick(isGuard ? where.posts : where.free);
    const isVacant = (cell: Point) =>
      where.lairs.has(cell.x, cell.y) && monsters.every((other) => stepsBetween(other, cell) > 0);
    const near = cellsOf(inset({ ...middle, width: 1, height: 1 }, -2, -1)).filter(isVacant);
    const group = dice.shuffled(near).slice(0, dice.roll(MONSTERS[kind].group));
    for (const cell of group) monsters.push({ ...cell, kind });
    budget -= Math.max(1, group.length * MONSTERS[kind].threat);
  }
  return monsters;
}
