/** The monsters, potions, mushrooms and weapons that a floor starts with. */
import { BOSS_LEVEL, growthLimit } from "../../content/mines/demons.ts";
import { MINE_WEAPONS, VORPAL } from "../../content/mines/weapons.ts";
import type { Dice } from "../../core/dice.ts";
import { type Box, cellsOf, type Point, samePoint, stepsBetween } from "../../core/geometry.ts";
import { LANDING, type Workings } from "./dig.ts";
import type { Rock } from "./rock.ts";
import { DEEPEST, type MineFloor, type MineItem } from "./types.ts";

/** A room's die has this many faces, and one more for each floor down. The rest are monsters. */
const ROOM_FACES = 5;
const ROOM_FINDS = ["potion", "mushroom", "mushroom"] as const;
/** One junction in this many has a potion, and the others a monster. */
const POTION_EVERY = 3;
const PROMOTION_CHANCE = 0.2;
/** How far below the best that its depth allows a weapon may be. */
const QUALITY_SPREAD = 2;

type Stock = Pick<MineFloor, "monsters" | "items">;

interface Plan extends Workings {
  depth: number;
  up: Point;
  /** The dead ends that hold weapons. */
  caches: Point[];
}

/** No two things share a cell, and none is on a stair or in a doorway. */
export function stock(plan: Plan, dice: Dice): Stock {
  const stocker = new Stocker(plan, dice);
  for (const cache of plan.caches) stocker.stockCache(cache);
  for (const [index, end] of plan.junctions.entries())
    stocker.stockJunction(end, index % POTION_EVERY === 0);
  for (const room of plan.rooms) stocker.stockRoom(room);
  return stocker.placed;
}

class Stocker {
  readonly placed: Stock = { monsters: [], items: [] };
  private readonly taken = new Set<number>();
  private readonly rock: Rock;

  constructor(
    private readonly plan: Plan,
    private readonly dice: Dice,
  ) {
    this.rock = plan.rock;
  }

  /** A weapon and its guard. On the deepest floors, the first guard is the boss. */
  stockCache(cache: Point): void {
    const { depth } = this.plan;
    const post = this.postBefore(cache);
    if (!post || this.isLanding(post)) return;
    const isFirst = this.placed.monsters.length === 0;
    this.lay(cache, rollWeapon(depth, this.dice));
    if (isFirst && depth === DEEPEST) this.stand(post, BOSS_LEVEL);
    else this.spawn(post, depth + 1);
  }

  stockJunction(junction: Point, hasPotion: boolean): void {
    if (!this.isFree(junction)) return;
    if (hasPotion) this.lay(junction, { kind: "potion" });
    else if (!this.isLanding(junction)) this.spawn(junction, this.plan.depth);
  }

  stockRoom(room: Box): void {
    const spots = cellsOf(room).filter((cell) => this.isFree(cell) && !this.isLanding(cell));
    const spot = this.dice.pickIfAny(spots);
    if (!spot) return;
    const kind = ROOM_FINDS[this.dice.int(1, ROOM_FACES + this.plan.depth) - 1];
    if (kind) this.lay(spot, { kind });
    else this.spawn(spot, this.plan.depth);
  }

  /** The cell in front of a dead end; or, if that is a door, the cell beyond it. */
  private postBefore(deadEnd: Point): Point | undefined {
    const [mouth] = this.rock.waysFrom(deadEnd) as [Point];
    return [mouth, ...this.rock.waysFrom(mouth)].find(
      (cell) => this.isFree(cell) && !samePoint(cell, deadEnd),
    );
  }

  private spawn(at: Point, base: number): void {
    const cap = growthLimit(this.plan.depth);
    let level = Math.min(base, cap);
    while (level < cap && this.dice.chance(PROMOTION_CHANCE)) level++;
    this.stand(at, level);
  }

  private stand(at: Point, level: number): void {
    this.taken.add(this.rock.indexOf(at));
    this.placed.monsters.push({ ...at, level });
  }

  private lay(at: Point, item: MineItem): void {
    this.taken.add(this.rock.indexOf(at));
    this.placed.items.push({ ...at, ...item });
  }

  private isFree(cell: Point): boolean {
    return this.rock.at(cell) === "floor" && !this.taken.has(this.rock.indexOf(cell));
  }

  private isLanding(cell: Point): boolean {
    return stepsBetween(cell, this.plan.up) <= LANDING;
  }
}

function rollWeapon(depth: number, dice: Dice): MineItem {
  if (depth === DEEPEST) return { kind: "weapon", weapon: "sword", quality: VORPAL };
  const best = Math.floor(depth / 2);
  const quality = dice.int(Math.max(0, best - QUALITY_SPREAD), best);
  return { kind: "weapon", weapon: dice.pick(MINE_WEAPONS), quality };
}
