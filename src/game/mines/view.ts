/** All that the screen shows. Recordings keep it, so it spells out whatever the rules work out. */
import { demonKind } from "../../content/mines/demons.ts";
import {
  fullHealthAt,
  moodThresholds,
  type Temper,
  TOP_LEVEL,
  xpForLevel,
} from "../../content/mines/hero.ts";
import { type Arm, MINE_WEAPONS } from "../../content/mines/weapons.ts";
import { type Point, pointOf } from "../../core/geometry.ts";
import type { Mine, MineFloor } from "../../world/mine/types.ts";
import { CHART, codeAt, sightOf } from "./chart.ts";
import { temperOf } from "./mood.ts";
import type { Demon, Ending, Hero, MineState } from "./state.ts";

export interface HeroView extends Hero {
  fullHealth: number;
  /** The XP for the next level, if there is one. */
  nextXp: number | null;
  temper: Temper;
  frenzyAt: number;
  berserkAt: number;
}

export interface DemonView extends Demon {
  fullHealth: number;
}

export interface StairView extends Point {
  /** The path of the floor below. */
  to: string;
  /** Who has been there. */
  trodden: "nobody" | "ancestor" | "you";
}

export interface MineView {
  mine: Mine;
  name: string;
  attempt: number;
  /** The depth is one more than its length. */
  path: string;
  round: number;
  kills: number;
  hero: HeroView;
  /** In the codes of `CHART`. `sightOf` tells which cells are in sight. */
  rows: string[];
  /** Those in sight. */
  demons: DemonView[];
  /** Those that you have seen lying on this floor. */
  weapons: (Point & Arm)[];
  /** The charted ways down. */
  stairs: StairView[];
  ending: Ending | null;
}

/** It shares nothing with the state, so it can be kept. */
export function viewOf(state: MineState, floor: MineFloor): MineView {
  const { mine, name, attempt, path, round, kills, hero, ending } = state;
  const { demons = [], weapons = [] } = state.visits[path] ?? {};
  const rows = [...state.chart];
  const sight = sightOf({ mine, hero, rows });
  return {
    mine: { ...mine },
    name,
    attempt,
    path,
    round,
    kills,
    hero: heroView(state),
    rows,
    demons: demons
      .filter(({ x, y }) => sight.has(x, y))
      .map((demon) => ({ ...demon, fullHealth: demonKind(demon.level).health })),
    weapons: weapons.map((weapon) => ({ ...weapon })),
    stairs: floor.down
      .map((stair, digit) => stairView(state, stair, path + digit))
      .filter((stair) => codeAt(rows, stair) === CHART.down),
    ending: ending && { ...ending },
  };
}

function heroView(state: MineState): HeroView {
  const { hero, mine } = state;
  const carried = MINE_WEAPONS.filter((weapon) => hero.weapons[weapon] !== undefined);
  return {
    ...hero,
    weapons: Object.fromEntries(carried.map((weapon) => [weapon, hero.weapons[weapon]])),
    heading: hero.heading && pointOf(hero.heading),
    fullHealth: fullHealthAt(hero.level),
    nextXp: hero.level < TOP_LEVEL ? xpForLevel(hero.level + 1, mine) : null,
    temper: temperOf(state),
    ...moodThresholds(mine),
  };
}

function stairView({ visits, maps }: MineState, stair: Point, to: string): StairView {
  const before = to in maps ? "ancestor" : "nobody";
  return { ...pointOf(stair), to, trodden: to in visits ? "you" : before };
}

/** Whether a potion could be drunk now, as far as the view tells. */
export function canDrink({ potions, temper, health, fullHealth }: HeroView): boolean {
  return potions > 0 && temper !== "berserk" && health < fullHealth;
}
