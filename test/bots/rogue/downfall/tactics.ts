/** The bot's spells, and its tricks against an enemy. Each function gives a command, or nothing. */
import { stepsBetween } from "../../../../src/core/geometry.ts";
import { sumOf } from "../../../../src/core/numbers.ts";
import { anyOf, isUnder, kinds, mean, using } from "../pack-sense.ts";
import { aimAt, isOutmatched } from "../tactics.ts";
import { bestMissile, equip, launcherOf } from "./gear.ts";

/** Any nearer, and there is no time to change weapons twice. */
const BOW_RANGE = 5;
const MISSILE_DAMAGE = 6;

export function casting({ spells, hero }, name, aim) {
  const spell = spells.find((known) => known.name === name && known.cost <= hero.magic);
  return spell && { type: "cast", spell: spell.letter, ...(spell.isAimed && { aim }) };
}

function taking(view, itemClass, ...names) {
  const item = anyOf(view, kinds(itemClass, ...names));
  return item && using(item);
}

/** When a bad round or two could be the end. */
export function rescue(view, foe) {
  const { health, fullHealth } = view.hero;
  const round = foe?.facts ? sumOf(foe.facts.attacks, mean) : fullHealth / 6;
  const isLow = health <= Math.min(Math.max(2 * round, fullHealth / 4), fullHealth * 0.6);
  if (!isLow || isUnder(view, "shielded")) return undefined;
  return (
    taking(view, "potion", "renewal", "mending", "stone skin") ??
    casting(view, "teleport") ??
    taking(view, "scroll", "flight") ??
    casting(view, "heal") ??
    taking(view, "potion", "clarity")
  );
}

/** Against a foe that might win. */
export function brace(view, foe) {
  const { hero } = view;
  if (stepsBetween(hero, foe) > 1 || !isOutmatched(view, foe)) return undefined;
  if (!isUnder(view, "hasted"))
    return taking(view, "potion", "swiftness") ?? casting(view, "haste");
  return isUnder(view, "shielded") ? undefined : casting(view, "protection");
}

export function shoot(view, foe) {
  const { hero } = view;
  const distance = stepsBetween(hero, foe);
  const aim = aimAt(view, foe);
  const { yourOdds = 1, armour = 0 } = foe.facts ?? {};
  const isWeak = yourOdds * (mean(hero.damage) - armour / 2) < MISSILE_DAMAGE;
  const isWorthMagic =
    (isWeak || distance > 1) && (hero.magic >= hero.fullMagic * 0.8 || isOutmatched(view, foe));
  const spell = aim && isWorthMagic && casting(view, "magic missile", aim);
  if (spell) return spell;
  if (distance <= 2 && equip(view)?.type === "wield") return equip(view);
  const missile = aim && distance > 1 && bestMissile(view, distance >= BOW_RANGE);
  if (!missile) return undefined;
  const launcher = launcherOf(view, missile);
  if (launcher && !launcher.slot) return { type: "wield", letter: launcher.letter };
  return { type: "throw", letter: missile.letter, aim };
}
