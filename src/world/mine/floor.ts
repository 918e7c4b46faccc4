import { Dice } from "../../core/dice.ts";
import type { Point } from "../../core/geometry.ts";
import { dig } from "./dig.ts";
import { mineOf, parseMinePath, sizeText } from "./mine.ts";
import { stock } from "./stock.ts";
import { DEEPEST, type Mine, type MineFloor } from "./types.ts";

export function depthOf(path: string): number {
  return path.length + 1;
}

/**
 * The floor that a path of stairs leads to, made afresh. Every stair is in a dead end, so none bars
 * the way to anything. Throws a `MineError` if there is no such mine or path.
 */
export function floorOf(mine: Mine, stairsTaken: string): MineFloor {
  const { name, width, height } = mineOf(mine.name, mine);
  const path = parseMinePath(stairsTaken);
  const depth = depthOf(path);
  const diceFor = (stream: string) => Dice.at(name, `mine/${sizeText(mine)}/${path}/${stream}`);

  const workings = dig({ width, height }, diceFor("dig"));
  const { rock, rooms } = workings;
  const [up, first, second, ...caches] = workings.deadEnds as [Point, Point, Point, ...Point[]];
  const down = depth < DEEPEST ? [first, second] : [];
  rock.put(up, "up");
  for (const stair of down) rock.put(stair, "down");

  const things = stock({ ...workings, depth, up, caches }, diceFor("stock"));
  return { width, height, path, rows: rock.rows(), rooms, up, down, ...things };
}

/** A floor without what players are to find for themselves. */
export function withoutStock(floor: MineFloor): MineFloor {
  return { ...floor, monsters: [], items: [] };
}
