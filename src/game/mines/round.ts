import { BOSS_LEVEL, demonKind } from "../../content/mines/demons.ts";
import type { Point } from "../../core/geometry.ts";
import { TurnInHand } from "../turns/turn.ts";
import type { MineEvent, Who } from "./events.ts";
import type { Plans } from "./plan.ts";
import { Site } from "./site.ts";
import type { Demon, Hero, MineState, Visit } from "./state.ts";

/** What the rules share while they carry out one command. */
export class Round extends TurnInHand<MineState, MineEvent> {
  readonly hero: Hero;
  site: Site;
  /** Nothing has moved your mood yet. */
  isLull = true;

  constructor(
    state: MineState,
    readonly plans: Plans,
  ) {
    super(state);
    this.hero = state.hero;
    this.site = new Site(plans(state.mine, state.path), visitTo(state, state.path), state.chart);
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
