/** What `cre.cfg` may say. */
import { TRAITS } from "../../../content/vault/calls.ts";
import { MINDS } from "../../../content/vault/rules.ts";
import { namesOf } from "../../../core/tables.ts";
import { inRow, listOf, orWord, several } from "../grammar/arguments.ts";
import { flag, form, needed, optional, repeated, usually } from "../grammar/fields.ts";
import { CHANCE, dice, whole } from "../grammar/numbers.ts";
import { LOOK, NAME } from "../grammar/wording.ts";
import { call } from "./calls.ts";
import { DAMAGE, DEPTHS, DESCRIPTION, ITEM_NAME, MOST_BONUS, MOST_POINTS } from "./shared.ts";

const STATS = inRow({
  health: dice(1, 100_000, "HP"),
  damage: DAMAGE,
  accuracy: dice(-MOST_BONUS, MOST_BONUS, "ACCURACY"),
  evasion: dice(-MOST_BONUS, MOST_BONUS, "EVASION"),
  armour: dice(-MOST_BONUS, MOST_BONUS, "ARMOUR"),
  speed: dice(1, 100, "SPEED"),
});
const TRAIT = call("TRAIT", "a trait", TRAITS);

// biome-ignore format: a field to a line
export const CREATURE = form({
  what: "a creature",
  heads: namesOf(MINDS),
  header: NAME,
  fields: {
    look: needed("dsp", LOOK, "? white", "How it is drawn."),
    stats: needed("stats", STATS, "1 1 0 0 0 10", "Six dice. More armour is better, and 10 is ordinary speed."),
    moreAttacks: optional("more_attacks", several(DAMAGE, 9), "Its attacks after the first, all made in one turn."),
    level: usually("level", whole(1, 99), "1", "Helps it to hit, and to save."),
    xp: usually("xp", whole(0, MOST_POINTS), "1", "For killing it, before a bonus for its hit points."),
    carries: usually("carries", CHANCE, "0%", "That it holds an item."),
    kit: repeated("kit", ITEM_NAME, "An item that it starts with."),
    magic: usually("mp", dice(0, 10_000), "0", "Its magic points."),
    spells: optional("spells", orWord("all", listOf(NAME)), "Which it knows. If left out, the hero and spellcasters know all."),
    depths: DEPTHS,
    isNative: flag("native", "It is found only in a branch that names it."),
    isFoe: flag("foe", "Under `victory foe`, killing it wins. It must be a branch's `boss`."),
    neverWanders: flag("never_wanders", "It is only ever found where the level put it."),
    traits: repeated("traits", several(TRAIT, 20), "What is special about it."),
    description: DESCRIPTION,
  },
});
