/** The powers that act of their own accord. One that is seen to act gives its item away. */
import { searchAround } from "../hero/searching.ts";
import { learnKind } from "../knowledge/learning.ts";
import { teleportHero } from "../transport.ts";
import type { Power } from "../wiring.ts";
import { rouseAll } from "./crowd.ts";

export const searching: Power = {
  eachTurn(turn, item) {
    const told = turn.events.length;
    searchAround(turn);
    if (turn.events.slice(told).some(({ type }) => type === "found")) learnKind(turn, item);
  },
};

export const teleportation: Power = {
  eachTurn(turn, item, { chance }) {
    if (!turn.dice.chance(chance)) return;
    teleportHero(turn);
    learnKind(turn, item);
  },
};

export const aggravation: Power = {
  equipped: (turn) => rouseAll(turn, turn.floor.creatures),
  /** Only sleepers, so that a creature can still be held. */
  eachTurn(turn) {
    const sleepers = turn.floor.creatures.filter(({ isAwake }) => !isAwake);
    rouseAll(turn, sleepers);
  },
};
