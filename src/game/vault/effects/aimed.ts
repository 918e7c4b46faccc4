/** Effects that go one way. One that was quaffed, read or eaten goes whichever way it likes. */
import type { Mark } from "../../../content/vault/conditions.ts";
import { raised } from "../../../content/vault/rolls.ts";
import { type Point, plus, samePoint } from "../../../core/geometry.ts";
import { dangerOf, isBoss } from "../../../world/pack/kinds.ts";
import { makeCreature } from "../../../world/vault/creatures.ts";
import type { Creature } from "../../../world/vault/types.ts";
import { creatureSaves } from "../combat/saves.ts";
import { isVacant } from "../ground.ts";
import { has } from "../hero/conditions.ts";
import { strengthBonus } from "../hero/strength.ts";
import { lineOfFire } from "../line-of-fire.ts";
import { addMark, hasMark, provoke, release, removeMark } from "../roster.ts";
import { seenOf, who } from "../sight.ts";
import { teleportCreature } from "../transport.ts";
import type { Turn } from "../turn.ts";
import type { Use } from "../wiring.ts";
import { fireBolt, meetCreature, PLAIN_ELEMENT } from "./bolt.ts";
import { aimOf, type Magic } from "./magic.ts";
import { witness } from "./witness.ts";

export function bolt(turn: Turn, use: Use): void {
  const { amount, words } = use.call;
  fireBolt(turn, {
    by: null,
    aim: aimOf(turn, use),
    damage: amount,
    element: words[0] ?? PLAIN_ELEMENT,
  });
}

export function magicMissile(turn: Turn, use: Use): void {
  const target = looseMissile(turn, use);
  if (!target) return;
  const damage = raised(use.call.amount, strengthBonus(turn).damage);
  const result = creatureSaves(turn, target, "magic") ? "missed" : "hit";
  meetCreature(turn, { element: PLAIN_ELEMENT, damage }, target, result);
}

export function sureMissile(turn: Turn, use: Use): void {
  const target = looseMissile(turn, use);
  const missile = { element: PLAIN_ELEMENT, damage: use.call.amount };
  if (target) meetCreature(turn, missile, target, "hit");
}

/** It keeps its place and what it carries. A boss is neither changed nor made. */
export const polymorph = onTarget((turn, target) => {
  const { pack, floor, dice } = turn;
  if (isBoss(pack, target.kind)) return;
  const before = who(turn, target);
  release(turn, target);
  const { id, carried } = target;
  const shapes = pack.creatures.filter(({ name }) => !isBoss(pack, name));
  const made = makeCreature(pack, dice.pick(shapes), dangerOf(pack, floor.place), target, dice);
  Object.assign(target, made, { id, carried, disguise: null });
  const into = who(turn, target);
  if (!before) witness(turn, target, "appeared");
  else if (!into || !has(turn, "hallucinating"))
    turn.tell({ type: "polymorphed", who: before, into });
});

export const makeInvisible = onTarget((turn, target) => {
  if (hasMark(target, "invisible")) return;
  witness(turn, target, "vanished");
  addMark(target, "invisible");
});

export const hasteCreature = onTarget((turn, target) =>
  changePace(turn, target, "hasted", "slowed"),
);
export const slowCreature = onTarget((turn, target) =>
  changePace(turn, target, "slowed", "hasted"),
);

export const teleportAway = onTarget((turn, target) => {
  witness(turn, target, "vanished");
  teleportCreature(turn, target);
});

export const teleportTo = onTarget((turn, target, aim) => {
  const beside = plus(turn.hero, aim);
  if (samePoint(target, beside) || !isVacant(turn, beside)) return;
  teleportCreature(turn, target, beside);
  witness(turn, target, "fetched");
});

export const cancel = onTarget((turn, target) => {
  if (hasMark(target, "cancelled") && !hasMark(target, "invisible")) return;
  addMark(target, "cancelled");
  removeMark(target, "invisible");
  release(turn, target);
  witness(turn, target, "cancelled");
});

/** Whatever is touched by magic drops any disguise, and comes after the hero. */
function onTarget(touch: (turn: Turn, target: Creature, aim: Point) => void): Magic {
  return (turn, use) => {
    const aim = aimOf(turn, use);
    const { target } = lineOfFire(turn, turn.hero, aim);
    if (!target) return;
    target.disguise = null;
    touch(turn, target, aim);
    provoke(turn, target);
  };
}

function changePace(turn: Turn, target: Creature, pace: "hasted" | "slowed", undoes: Mark): void {
  if (hasMark(target, pace)) return;
  if (hasMark(target, undoes)) removeMark(target, undoes);
  else addMark(target, pace);
  witness(turn, target, pace);
}

/** Shows its flight, and returns whoever is in its way. */
function looseMissile(turn: Turn, use: Use): Creature | undefined {
  const line = lineOfFire(turn, turn.hero, aimOf(turn, use));
  const path = seenOf(turn, line.path);
  turn.tell({ type: "bolt", element: PLAIN_ELEMENT, path, bounces: 0, isYours: true, by: null });
  return line.target;
}
