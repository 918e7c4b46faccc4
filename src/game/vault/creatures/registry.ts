import type { Trait, Wiring } from "../wiring.ts";
import { hunter } from "./hunting.ts";
import { castSpell } from "./minds/casting.ts";
import { equipBetter } from "./minds/gear.ts";
import { peaceable } from "./minds/people.ts";
import { scavenge } from "./minds/scavenging.ts";
import { shoot } from "./minds/shooting.ts";
import { useSupplies } from "./minds/supplies.ts";
import { breathes } from "./specials/breath.ts";
import { mimics } from "./specials/disguise.ts";
import { holds } from "./specials/hold.ts";
import { stealsGold, stealsItem } from "./specials/theft.ts";
import { drainsHealth, drainsLevel, freezes, rusts, sapsStrength } from "./specials/touches.ts";

export const MIND_RULES: Wiring["minds"] = {
  human: peaceable(hunter(useSupplies, equipBetter, shoot)),
  normal: hunter(),
  itemuser: hunter(useSupplies, equipBetter, shoot, scavenge),
  spellcaster: hunter(castSpell),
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
