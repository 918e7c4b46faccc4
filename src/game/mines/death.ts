import { type Deathbed, LAST_WORDS } from "../../content/mines/last-words.ts";
import { HEAVY_WEAPONS } from "../../content/mines/weapons.ts";
import { namesOf } from "../../core/tables.ts";
import { temperOf } from "./mood.ts";
import { isBoss, type Round } from "./round.ts";
import type { Demon } from "./state.ts";

/** To fall to a demon this many levels below you is a disgrace. */
const DISGRACE = 3;

/** The dice choose among the kinds of last words that fit, and then among the words. */
export function die(round: Round, killer: Demon): void {
  const { hero, state, dice } = round;
  const temper = temperOf(state);
  const fits: Record<Deathbed, boolean> = {
    any: true,
    withPotions: hero.potions > 0 && temper !== "berserk",
    withMushrooms: hero.mushrooms > 0,
    berserk: temper === "berserk",
    fuzzy: hero.wasHit && temper === "calm" && HEAVY_WEAPONS.includes(hero.wielded),
    firstFloor: state.path === "",
    outranking: hero.level - killer.level >= DISGRACE,
    boss: isBoss(killer),
  };
  const kinds = namesOf(fits).filter((kind) => fits[kind]);
  const kind = dice.pickBy(kinds, (fitting) => Math.sqrt(LAST_WORDS[fitting].length));
  round.end({ type: "died", killer: killer.level, lastWords: dice.pick(LAST_WORDS[kind]) });
}
