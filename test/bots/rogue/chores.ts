/** What the bot does with its pack when nothing is after it. Each gives a command, or nothing. */
import { samePoint } from "../../../src/core/geometry.ts";
import {
  anyOf,
  BOW,
  GOOD_RINGS,
  HEALING,
  inSlot,
  isOnStairs,
  isUnder,
  JUNK,
  MISSILES,
  mean,
  TONICS,
  using,
} from "./pack-sense.ts";

/** Slots kept free for what may turn up, the prize above all. */
const SPARE_SLOTS = 2;

export function eat(view) {
  const food = view.inventory.find((item) => item.class === "food");
  return food && view.hero.hunger !== "fed" ? using(food) : undefined;
}

export function arm(view) {
  const best = bestOf(view, "weapon", ({ damage }) => mean(damage));
  if (!best || best.slot || inSlot(view, "weapon")?.isCursed) return undefined;
  return { type: "wield", letter: best.letter };
}

export function dress(view) {
  const best = bestOf(view, "armour", ({ armour }) => armour);
  const worn = inSlot(view, "armour");
  if (!best || best.slot || worn?.isCursed) return undefined;
  return worn ? { type: "remove", letter: worn.letter } : { type: "wear", letter: best.letter };
}

/** An unknown ring is worn for a level, and then given a name so as not to be tried again. */
export function changeRings(view, isLeaving) {
  const rings = view.inventory.filter((item) => item.class === "ring");
  const isWanted = (ring) =>
    ring.kind ? GOOD_RINGS.includes(ring.kind) && !ring.isCursed : !isNamed(ring);
  const worn = rings.filter(({ slot }) => slot);
  const unwanted = worn.find((ring) => !isWanted(ring) && !ring.isCursed);
  if (unwanted) return { type: "remove", letter: unwanted.letter };
  const dull = isLeaving && worn.find((ring) => !ring.kind && !isNamed(ring));
  if (dull) return { type: "call", letter: dull.letter, label: "dull" };
  const spare = worn.length < 2 && rings.find((ring) => !ring.slot && isWanted(ring));
  return spare ? { type: "putOn", letter: spare.letter } : undefined;
}

export function nameTried({ inventory, depth }) {
  const tried = inventory.find(({ name }) => name.endsWith("(tried)"));
  return tried && { type: "call", letter: tried.letter, label: `no use on ${depth}` };
}

export function takeTonic(view) {
  const { hero, inventory } = view;
  const wanted = [
    ...TONICS,
    ...(hero.strength < hero.fullStrength ? ["potion/restore strength"] : []),
    ...(isUnder(view, "blind") ? HEALING : []),
    ...(inventory.some((item) => item.slot && item.isCursed) ? ["scroll/remove curse"] : []),
  ];
  const tonic =
    anyOf(view, wanted) ??
    inventory.find(({ kind }) => kind?.startsWith("scroll/identify") && hasUseFor(view, kind));
  return tonic && using(tonic);
}

export function experiment(view) {
  if (view.hero.health < view.hero.fullHealth * 0.7) return undefined;
  const isUntried = (item) =>
    !item.kind && !isNamed(item) && ["potion", "scroll"].includes(item.class);
  const item = view.inventory.find(isUntried);
  return item && using(item);
}

export function makeRoom(view, isSpent) {
  const isTaken = [...view.things, ...view.traps].some((cell) => samePoint(cell, view.hero));
  const isBare = view.rows[view.hero.y][view.hero.x] !== "+" && !isOnStairs(view) && !isTaken;
  if (view.slots - view.slotsUsed >= SPARE_SLOTS || !isBare || isUnder(view, "blind"))
    return undefined;
  const loose = view.inventory.filter((item) => !item.slot && item.class !== "prize");
  const [least] = loose.sort((a, b) => worthOf(a, isSpent) - worthOf(b, isSpent));
  return { type: "drop", letter: least.letter };
}

function worthOf(item, isSpent) {
  if (JUNK.includes(item.kind) || isSpent(item) || item.class === "armour") return 0;
  if (item.class === "weapon") return [BOW, ...MISSILES].includes(item.kind) ? 2 : 0;
  if (item.class === "food") return 9;
  return HEALING.includes(item.kind) ? 5 : 1 + 1 / item.count;
}

function hasUseFor({ inventory }, identify) {
  const isUnknown = (item) =>
    !item.kind || (!item.isKnown && !["potion", "scroll"].includes(item.class));
  return inventory.some((item) => identify.includes(` ${item.class}`) && isUnknown(item));
}

function isNamed({ name }) {
  return name.includes(" called ");
}

/** What is in use wins a tie. */
function bestOf({ inventory }, itemClass, merit) {
  const usable = inventory.filter(
    (item) => item.class === itemClass && (item.slot || !item.isCursed),
  );
  return usable.sort((a, b) => merit(b) - merit(a) || Number(!a.slot) - Number(!b.slot))[0];
}
