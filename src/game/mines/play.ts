import { aDemon } from "../../content/mines/demons.ts";
import { START, WINNING_SCORE } from "../../content/mines/hero.ts";
import { FIRST_ARM } from "../../content/mines/weapons.ts";
import { Dice } from "../../core/dice.ts";
import type { Result } from "../turns/turn-game.ts";
import { act, refusalOf } from "./actions.ts";
import type { MineCommand } from "./commands.ts";
import { moveDemons } from "./demons.ts";
import type { MineEvent } from "./events.ts";
import { shiftMood } from "./mood.ts";
import type { Plans } from "./plan.ts";
import { Round } from "./round.ts";
import { look, wakeThoseInSight } from "./seeing.ts";
import type { Hero, MineSetup, MineState } from "./state.ts";
import { arrive } from "./walking.ts";

export function begin({ mine, name, seed, attempt, maps }: MineSetup, plans: Plans): MineState {
  const state: MineState = {
    mine: { name: mine.name, width: mine.width, height: mine.height },
    name,
    attempt,
    maps: { ...maps },
    dice: Dice.at(seed, "mines/combat").state(),
    round: 0,
    kills: 0,
    lastId: 0,
    hero: newHero(),
    path: "",
    chart: [],
    visits: {},
    ending: null,
  };
  const round = new Round(state, plans);
  arrive(round, "", round.site.plan.up);
  wakeThoseInSight(round);
  return state;
}

function newHero(): Hero {
  return {
    x: 0,
    y: 0,
    level: 1,
    health: START.health,
    xp: 0,
    mood: 0,
    potions: START.potions,
    mushrooms: 0,
    wielded: FIRST_ARM.weapon,
    weapons: { [FIRST_ARM.weapon]: FIRST_ARM.quality },
    heading: null,
    charge: 0,
    wasHit: false,
  };
}

/** You act; the demons that were awake act; and those that you can now see wake. */
export function play(state: MineState, command: MineCommand, plans: Plans): MineEvent[] {
  if (state.ending) return [];
  const round = new Round(state, plans);
  const reason = refusalOf(round, command);
  if (reason) return [{ type: "refused", reason }];
  if (command.type === "giveUp") {
    round.end({ type: "gaveUp" });
    return round.finish();
  }

  state.round++;
  act(round, command);
  state.hero.wasHit = false;
  if (!round.site.sight) look(round);
  moveDemons(round);
  look(round);
  if (!round.isOver) {
    wakeThoseInSight(round);
    if (round.isLull) shiftMood(round, "lull");
  }
  return round.finish();
}

/** The depth of the deepest floor reached so far. */
export function deepestIn({ visits }: MineState): number {
  return 1 + Math.max(...Object.keys(visits).map((path) => path.length));
}

export function resultOf(state: MineState): Result | undefined {
  const { ending, hero, round } = state;
  if (!ending) return undefined;
  return {
    ending: ending.type,
    score: ending.type === "won" ? Math.max(0, WINNING_SCORE - round) : hero.xp,
    turns: round,
    depth: deepestIn(state),
    level: hero.level,
    ...(ending.type === "died" && { killer: aDemon(ending.killer) }),
  };
}
