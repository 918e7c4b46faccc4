/** The magic by which a creature gets at the hero. */

import { averageOf } from "../../../../content/vault/rolls.ts";
import { type Point, stepsBetween, stepToward } from "../../../../core/geometry.ts";
import { sumOf } from "../../../../core/numbers.ts";
import type { Creature } from "../../../../world/vault/types.ts";
import { heroSaves } from "../../combat/saves.ts";
import { fireBolt, meetHero, PLAIN_ELEMENT } from "../../effects/bolt.ts";
import { createBeside } from "../../effects/crowd.ts";
import { excavate, solidAlong } from "../../effects/digging.ts";
import { amountOf } from "../../effects/magic.ts";
import { has } from "../../hero/conditions.ts";
import { rouse } from "../../roster.ts";
import { seenOf, who } from "../../sight.ts";
import type { Turn } from "../../turn.ts";
import { walkFrom } from "../chasing.ts";
import { clearShot, isInOneSpace } from "../senses.ts";
import { attacksOf } from "./gear.ts";
import type { Working } from "./working.ts";

/** On its other moves it closes in, or strikes. */
const ATTACK_CHANCE = 2 / 3;
/** It digs for a hero this near, if the walk would be more than so many times as far. */
const DIGGING_RANGE = 8;
const LONGEST_DETOUR = 2;

export const missile: Working = {
  isWanted(turn, creature, { amount }) {
    const line = clearShot(turn, creature);
    if (!line || has(turn, "shielded")) return false;
    const byHand = line.length === 1 ? sumOf(attacksOf(turn, creature), averageOf) : 0;
    return averageOf(amount) > byHand && turn.dice.chance(ATTACK_CHANCE);
  },
  work(turn, creature, { name, amount }) {
    const line = clearShot(turn, creature);
    if (!line) return;
    const path = seenOf(turn, line);
    const element = PLAIN_ELEMENT;
    turn.hero.quiet = 0;
    turn.tell({ type: "bolt", element, path, bounces: 0, isYours: false, by: who(turn, creature) });
    const isHit = name === "sureMissile" || !heroSaves(turn, "magic");
    meetHero(turn, { by: creature, element, damage: amount }, isHit);
  },
};

export const bolt: Working = {
  isWanted: (turn, creature, call) =>
    stepsBetween(creature, turn.hero) <= turn.pack.figures.boltRange &&
    missile.isWanted(turn, creature, call),
  work(turn, creature, { amount, words }) {
    const aim = stepToward(creature, turn.hero);
    fireBolt(turn, { by: creature, aim, damage: amount, element: words[0] ?? PLAIN_ELEMENT });
  },
};

export const summoning: Working = {
  isWanted: (turn, creature) => isInOneSpace(turn, creature) && turn.dice.chance(ATTACK_CHANCE),
  work(turn, creature) {
    const ally = createBeside(turn, creature);
    if (ally) rouse(ally);
  },
};

export const digging: Working = {
  isWanted(turn, creature, { amount }) {
    const steps = stepsBetween(creature, turn.hero);
    if (steps > DIGGING_RANGE || isInOneSpace(turn, creature)) return false;
    if (tunnel(turn, creature, averageOf(amount)).length === 0) return false;
    return walkFrom(turn, creature, turn.hero, steps * LONGEST_DETOUR).at(creature) === Infinity;
  },
  work(turn, creature, call) {
    excavate(turn, tunnel(turn, creature, amountOf(turn, { call })), false);
  },
};

function tunnel({ floor, hero }: Turn, creature: Creature, reach: number): Point[] {
  const length = Math.min(reach, stepsBetween(creature, hero));
  return solidAlong(floor, creature, stepToward(creature, hero), length);
}
