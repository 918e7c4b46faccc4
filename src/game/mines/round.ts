import { BOSS_LEVEL, demonKind } from "../../content/mines/demons.ts";
import { Dice } from "../../core/dice.ts";
import type { Point } from "../../core/geometry.ts";
import type { MineEvent, Who } from "./events.ts";
import type { Plans } from "./plan.ts";
import { Site } from "./site.ts";
import type { Demon, Ending, Hero, MineState, Visit } from "./state.ts";

/** What the rules share while they carry out one command. */
export class Round {
  readonly events: MineEvent[] = [];
  readonly hero: Hero;
  readonly dice: Dice;
  site: Site;
  /** Nothing has moved your mood yet. */
  isLull = true;

  constructor(
    readonly state: MineState,
    readonly plans: Plans,
  ) {
    this.hero = state.hero;
    this.dice = Dice.resume(state.dice);
    this.site = new Site(plans(state.mine, state.path), visitTo(state, state.path), state.chart);
  }

  tell(event: MineEvent): void {
    this.events.push(event);
  }

  /** Tells of something only if it happens in sight. */
  show(at: Point, event: MineEvent): void {
    if (this.site.isInSight(at)) this.tell(event);
  }

  spawn({ x, y }: Point, level: number, alertness: Demon["alertness"]): Demon {
    const { health } = demonKind(level);
    const demon = { id: ++this.state.lastId, x, y, level, health, alertness, knocked: 0 };
    this.site.addDemon(demon);
    return demon;
  }

  end(ending: Ending): void {
    this.state.ending = ending;
    this.tell({ ...ending });
  }
}

export function visitTo({ visits }: MineState, path: string): Visit {
  visits[path] ??= {
    seen: "",
    demons: [],
    weapons: [],
    potions: [],
    mushrooms: [],
    eaten: [],
    opened: [],
    summoned: 0,
  };
  return visits[path];
}

export function who({ id, x, y, level }: Demon): Who {
  return { id, x, y, level };
}

export function isBoss({ level }: { level: number }): boolean {
  return level === BOSS_LEVEL;
}
