/** What `item.cfg` may say. */
import { POWERS } from "../../../content/vault/calls.ts";
import { ITEM_CLASSES, ITEM_FLAGS, USES } from "../../../content/vault/rules.ts";
import { namesOf } from "../../../core/tables.ts";
import { inRow, listOf, mapped, several, shaped, spelt } from "../grammar/arguments.ts";
import { eachOf, flag, form, optional, repeated, usually } from "../grammar/fields.ts";
import { CHANCE, dice, whole } from "../grammar/numbers.ts";
import { COLOUR, LOOK, NAME, plain, WORD } from "../grammar/wording.ts";
import { call, ITEM_CLASS } from "./calls.ts";
import { COUNT, DAMAGE, DEPTHS, DESCRIPTION, EFFECT, MOST_BONUS, ODDS, PLUS } from "./shared.ts";

const POWER = call("POWER", "a power", POWERS, -MOST_BONUS);
const WP = inRow({ weight: whole(0, 10_000, "WEIGHT"), rarity: whole(0, 10_000, "PROBABILITY") });
const FIRED = inRow({ damage: DAMAGE, from: shaped("WEAPON", NAME) });
const HUNGER = inRow({ amount: PLUS, chance: CHANCE });

// biome-ignore format: a field to a line
export const ITEM = form({
  what: "an item",
  heads: ITEM_CLASSES,
  header: NAME,
  fields: {
    colour: optional("f", COLOUR, "Its colour, in place of its class's."),
    look: optional("dsp", LOOK, "Its glyph as well."),
    wp: usually("wp", WP, "1 10", "Lower is commoner: its odds are 100 divided by the probability. 0 is never."),
    odds: optional("odds", ODDS, "Its odds within its class, in place of those. Higher is commoner."),
    depths: DEPTHS,
    worth: usually("worth", whole(0, 1_000_000), "0", "Towards a winner's score."),
    bundle: optional("bundle", COUNT, "How many are found together. Any number then take one slot."),
    damage: usually("damage", DAMAGE, "0", "When it is wielded."),
    thrown: usually("thrown", DAMAGE, "0", "When it is thrown by hand."),
    fired: optional("fired", FIRED, "When it is thrown with that weapon wielded."),
    breaks: usually("breaks", CHANCE, "100%", "That a hit uses it up, when it is thrown or fired."),
    toHit: usually("to_hit", dice(-99, 99), "0", "Rolled for each one made, and added to its plus."),
    toDamage: usually("to_damage", dice(-99, 99), "0", "The same, for its damage."),
    armour: usually("protects", dice(-MOST_BONUS, MOST_BONUS), "0", "The armour that it gives when worn."),
    charges: usually("charges", dice(0, 999), "0", "How many times it can be zapped."),
    pluses: optional("pluses", several(PLUS, 100), "It is found with one of these, and cursed if that is negative."),
    hunger: usually("hunger", HUNGER, "0 100%", "Extra food used on a turn while it is equipped, or a prize carried."),
    ...eachOf(USES, (use) => repeated(`on_${use} on_${use}_p`, EFFECT, `What happens when you ${use} it, in order.`)),
    powers: repeated("power", POWER, "What it does while it is equipped."),
    ...eachOf(namesOf(ITEM_FLAGS), (name) => flag(spelt(name), ITEM_FLAGS[name])),
    description: DESCRIPTION,
  },
});

const GUISES = listOf(inRow({ name: plain(WORD), colour: COLOUR }));
const GUISES_AS = inRow({ noun: shaped("NOUN", plain(WORD)), damage: DAMAGE, guises: GUISES });
const SYLLABLES = mapped(listOf(several(plain(WORD), 100)), (lines) => lines.flat());

// biome-ignore format: a field to a line
export const CLASS = form({
  what: "a class",
  heads: ["class"],
  header: ITEM_CLASS,
  fields: {
    look: optional("dsp", LOOK, "How its items are drawn."),
    noun: optional("noun", plain(WORD), 'The "potion" in "potion of healing".'),
    odds: optional("odds", ODDS, "Against the other classes: 10 if left out, or 0 for gold and prizes."),
    cursed: usually("cursed", CHANCE, "0%", "That an item is found worse, and cursed."),
    blessed: usually("blessed", CHANCE, "0%", "That one is found better."),
    enchantment: usually("enchantment", dice(0, 99), "1..3", "By how much."),
    guises: optional("guises", GUISES, "What its unknown kinds pass for, shuffled in each game."),
    guisesAs: repeated("guises_as", GUISES_AS, "More guises, with their own noun and damage when wielded."),
    syllables: optional("syllables", shaped("list WORD ... end", SYLLABLES), "Its unknown kinds have titles made of these."),
  },
});
