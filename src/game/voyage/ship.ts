/** Your own ship: what it holds, and what has been fitted to it. */
import { ALL_ORES, type Ore } from "../../content/ores.ts";
import { sumOf } from "../../core/numbers.ts";
import type { Pile } from "../items/piles.ts";

export interface Ship {
  /** In jumps. */
  fuel: number;
  /** In tons. */
  ore: Partial<Record<Ore, number>>;
  /** How many of each have been fitted. */
  racks: number;
  lenses: number;
  tanks: number;
  /** What you have put down on its deck. */
  piles: Pile[];
}

const HOLD_TONS = { bare: 40, rack: 20 };
const TANK_JUMPS = { bare: 4, tank: 2 };

export function newShip(): Ship {
  return { fuel: TANK_JUMPS.bare, ore: {}, racks: 0, lenses: 0, tanks: 0, piles: [] };
}

export function holdTons({ racks }: Ship): number {
  return HOLD_TONS.bare + racks * HOLD_TONS.rack;
}

export function oreTons({ ore }: Ship): number {
  return sumOf(ALL_ORES, (kind) => ore[kind] ?? 0);
}

export function tankJumps({ tanks }: Ship): number {
  return TANK_JUMPS.bare + tanks * TANK_JUMPS.tank;
}
