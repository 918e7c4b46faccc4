import type { Trait, Wiring } from "../wiring.ts";
import { hunt } from "./hunting.ts";
import { breathes } from "./specials/breath.ts";
import { mimics } from "./specials/disguise.ts";
import { holds } from "./specials/hold.ts";
import { stealsGold, stealsItem } from "./specials/theft.ts";
import { drainsHealth, drainsLevel, freezes, rusts, sapsStrength } from "./specials/touches.ts";

export const MIND_RULES: Wiring["minds"] = {
  human: hunt,
  normal: hunt,
  itemuser: hunt,
  spellcaster: hunt,
};

/** The rules of waking, moving, sight and bolts look for such a trait themselves. */
const ASKED_ABOUT: Trait = {};

export const TRAIT_RULES: Wiring["traits"] = {
  mean: ASKED_ABOUT,
  greedy: ASKED_ABOUT,
  flying: ASKED_ABOUT,
  regenerating: ASKED_ABOUT,
  invisible: ASKED_ABOUT,
  erratic: ASKED_ABOUT,
  rooted: ASKED_ABOUT,
  gazes: ASKED_ABOUT,
  resists: ASKED_ABOUT,
  mimics,
  holds,
  freezes,
  rusts,
  sapsStrength,
  drainsLevel,
  drainsHealth,
  stealsGold,
  stealsItem,
  breathes,
};
