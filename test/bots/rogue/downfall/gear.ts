/** What the bot does with the downfall pack's items. Each function gives a command, or nothing. */
import { samePoint } from "../../../../src/core/geometry.ts";
import { anyOf, inSlot, kinds, mean, using } from "../pack-sense.ts";

const TONICS = [
  ...kinds("potion", "insight"),
  ...kinds("scroll", "whetting", "tempering", "oiling", "surveying", "dowsing", "lore"),
];
const JUNK = [
  ...kinds("potion", "cheap gin", "lamp black", "feathers", "fury"),
  ...kinds("scroll", "bells", "invitation"),
];
/** Room kept for the heaviest thing that may turn up. */
const SPARE = { weight: 100, slots: 2 };

/** A point of accuracy is worth about this much damage. */
const ACCURACY_WORTH = 0.3;

export function equip(view) {
  const weapon = bestOf(view, "weapon");
  if (weapon && !weapon.slot) return { type: "wield", letter: weapon.letter };
  const armour = bestOf(view, "armour");
  return armour && !armour.slot ? { type: "wear", letter: armour.letter } : undefined;
}

/** Takes what does lasting good, and tries each unknown kind once, while it is safe to. */
export function tryThings(view) {
  const { hero, inventory } = view;
  const isUntried = (item) =>
    !item.kind && ["potion", "scroll"].includes(item.class) && !item.name.endsWith("(tried)");
  const isSafe = hero.health > hero.fullHealth * 0.7;
  const item = anyOf(view, TONICS) ?? (isSafe ? inventory.find(isUntried) : undefined);
  return item && !hero.conditions.includes("blind") ? using(item) : undefined;
}

export function lighten(view) {
  const { hero, load, inventory, things, stairs, rows } = view;
  const isFull =
    load.most - load.weight < SPARE.weight || view.slots - view.slotsUsed < SPARE.slots;
  const isTaken = [...things, ...stairs].some((cell) => samePoint(cell, hero));
  if (!isFull || isTaken || rows[hero.y][hero.x] !== "." || hero.conditions.length > 0)
    return undefined;
  const [least] = inventory
    .filter(({ slot }) => !slot)
    .sort((a, b) => worthOf(view, a) - worthOf(view, b) || b.weight - a.weight);
  return least && { type: "drop", letter: least.letter };
}

/** The carried weapon that fires it. */
export function launcherOf(view, missile) {
  return missile.launcher ? anyOf(view, [`weapon/${missile.launcher}`]) : undefined;
}

/** The best that could be loosed now; or, with time to change weapons, at all. */
export function bestMissile(view, hasTime) {
  const isUsable = (item) => {
    if (!item.launcher) return true;
    const launcher = launcherOf(view, item);
    return launcher !== undefined && (hasTime || launcher === inSlot(view, "weapon"));
  };
  const merit = ({ launcher, thrown }) => (launcher ? 6 : mean(thrown));
  return view.inventory
    .filter((item) => item.class === "projectile" && isUsable(item))
    .sort((a, b) => merit(b) - merit(a))[0];
}

function worthOf(view, item) {
  if (JUNK.includes(item.kind) || item.class === "armour") return 0;
  if (item.class === "weapon")
    return view.inventory.some((missile) => launcherOf(view, missile) === item) ? 2 : 0;
  return item.class === "projectile" ? 1 : 3;
}

function bestOf({ inventory }, itemClass) {
  const plusOf = ({ name }) => Number(name.match(/[+-]\d+/)?.[0] ?? 0);
  const merit = (item) =>
    itemClass === "armour" ? item.armour : mean(item.damage) + plusOf(item) * ACCURACY_WORTH;
  return inventory
    .filter((item) => item.class === itemClass)
    .sort((a, b) => merit(b) - merit(a) || Number(!a.slot) - Number(!b.slot))[0];
}
