/** The order of a turn: the hero, the creatures, sounds, recovery, hunger, conditions, powers. */
import { pointOf, samePoint } from "../../core/geometry.ts";
import type { Action } from "./actions.ts";
import { creaturesAct, noticeHero } from "./creatures/acting.ts";
import { listen } from "./hearing.ts";
import { endCondition, helplessness, tickConditions, wearOff } from "./hero/conditions.ts";
import { recoverHealth } from "./hero/health.ts";
import { digest } from "./hero/hunger.ts";
import { scorch } from "./hero/lava.ts";
import { recoverMagic } from "./hero/magic.ts";
import { powersAtWork } from "./inventory/powers.ts";
import { heroSpeed, MOVE_ENERGY } from "./pace.ts";
import { look } from "./sight.ts";
import type { Turn } from "./turn.ts";

/** However a pack's creatures keep the hero under, the player gets a move after this many turns. */
const MOST_LOST_TURNS = 500;

/** All of a turn but the hero's part. */
const PHASES: readonly ((turn: Turn) => void)[] = [
  creaturesAct,
  listen,
  recoverHealth,
  recoverMagic,
  digest,
  tickConditions,
  workPowers,
];

/** Does something, and lets time run on until the hero can act again. */
export function carryOut(turn: Turn, { perform, moves }: Action): void {
  withLookRound(turn, perform);
  for (let move = 0; move < moves; move++) spendMove(turn);
  sitOutLostTurns(turn);
}

/** A turn passes each time that the hero has used all the energy that one gives. */
function spendMove(turn: Turn): void {
  const { hero } = turn;
  const carriesOver = turn.pack.rules.time === "energy";
  scorch(turn);
  hero.effort += MOVE_ENERGY;
  while (hero.effort >= heroSpeed(turn)) {
    hero.effort = carriesOver ? hero.effort - heroSpeed(turn) : 0;
    passTurn(turn);
  }
}

function sitOutLostTurns(turn: Turn): void {
  for (let lost = 0; !turn.isOver; lost++) {
    const condition = helplessness(turn);
    if (!condition) return;
    if (lost >= MOST_LOST_TURNS) {
      endCondition(turn, condition);
      continue;
    }
    turn.hero.effort = 0;
    scorch(turn);
    passTurn(turn);
    wearOff(turn, condition);
  }
}

function passTurn(turn: Turn): void {
  if (turn.isOver) return;
  turn.state.turn++;
  withLookRound(turn, () => {
    for (const phase of PHASES) if (!turn.isOver) phase(turn);
  });
}

function workPowers(turn: Turn): void {
  for (const { item, call } of powersAtWork(turn)) {
    turn.wiring.powers[call.name].eachTurn?.(turn, item, call);
  }
}

/** After anything that may move the hero, the hero looks round and may be noticed. */
export function withLookRound(turn: Turn, happen: () => void): void {
  const { floor } = turn;
  const from = pointOf(turn.hero);
  happen();
  look(turn);
  if (turn.isOver) return;
  if (turn.floor !== floor) noticeHero(turn, null);
  else if (!samePoint(from, turn.hero)) noticeHero(turn, from);
}
