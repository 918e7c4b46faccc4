import { rolled } from "../../content/vault/rolls.ts";
import { Dice } from "../../core/dice.ts";
import type { Place } from "../../world/pack/types.ts";
import type { Result } from "../turns/turn-game.ts";
import { actionOf } from "./actions.ts";
import { MOST_REPEATS, type VaultCommand } from "./commands.ts";
import type { VaultEvent } from "./events.ts";
import { scoreOf } from "./hero/score.ts";
import { giveKit, newHero } from "./hero/start.ts";
import { reviewQuestion } from "./inventory/using.ts";
import { dealGuises } from "./knowledge/guises.ts";
import { who } from "./sight.ts";
import type { Floor, Game, VaultSetup, VaultState } from "./state.ts";
import { carryOut, withLookRound } from "./time.ts";
import { changeLevel, deepestIn } from "./transport.ts";
import { Turn } from "./turn.ts";
import type { Wiring } from "./wiring.ts";

/** Any other event stops a repeat. */
const UNEVENTFUL: readonly VaultEvent["type"][] = [
  "moved",
  "rested",
  "searched",
  "struggled",
  "heard",
];

export function begin({ pack: text, seed, name }: VaultSetup, wiring: Wiring): VaultState {
  const pack = wiring.packOf(text);
  const dice = Dice.at(seed, "vault/hero");
  const place = { branch: pack.branches[0].id, depth: 1 };
  const state: VaultState = {
    pack: text,
    seed,
    name: name.trim() || pack.hero.name,
    dice: Dice.at(seed, "vault/play").state(),
    turn: 0,
    kills: 0,
    lastId: 0,
    hero: newHero(pack, dice),
    floor: emptyFloor(place),
    kept: [],
    sounds: [],
    trail: [],
    foodless: 0,
    wandererIn: rolled(dice, pack.figures.wandererWait),
    knowledge: dealGuises(pack, seed),
    question: null,
    ending: null,
  };
  const turn = new Turn(state, wiring);
  giveKit(turn);
  withLookRound(turn, () => changeLevel(turn, place, "down"));
  turn.finish();
  return state;
}

/** Where the hero stands until the first level is made. */
function emptyFloor(place: Place): Floor {
  const contents = { rooms: [], secrets: [], traps: [], stairs: [], things: [], creatures: [] };
  const map = { width: 0, height: 0, rows: [], chart: [], start: { x: 0, y: 0 } };
  return { place, ...map, ...contents, noted: [] };
}

export function play(state: VaultState, command: VaultCommand, wiring: Wiring): VaultEvent[] {
  if (state.ending) return [];
  const turn = new Turn(state, wiring);
  const { refusal } = actionOf(turn, command);
  if (refusal) return [{ type: "refused", reason: refusal }];

  let times = Math.min(MOST_REPEATS, ("times" in command && command.times) || 1);
  while (playOnce(turn, command) && times > 1) times--;
  reviewQuestion(turn);
  return turn.finish();
}

/** Returns whether nothing came of it that should stop a repeat. */
function playOnce(turn: Turn, command: VaultCommand): boolean {
  const action = actionOf(turn, command);
  if (action.refusal) return false;
  const told = turn.events.length;
  const known = creaturesKnown(turn);
  carryOut(turn, action);
  return (
    turn.events.slice(told).every(({ type }) => UNEVENTFUL.includes(type)) &&
    creaturesKnown(turn).every((id) => known.includes(id))
  );
}

function creaturesKnown(turn: Turn): number[] {
  return turn.floor.creatures.flatMap((creature) => who(turn, creature)?.id ?? []);
}

export function resultOf(game: Game): Result | undefined {
  const { ending, hero, turn } = game.state;
  if (!ending) return undefined;
  return {
    ending: ending.type,
    score: scoreOf(game),
    turns: turn,
    depth: deepestIn(game),
    level: hero.level,
    ...(ending.type === "died" && { killer: ending.killer }),
  };
}
