/** What `init.cfg` may say. */
import { FIGURES, type Figure, type Figures } from "../../../content/vault/figures.ts";
import { RULES, type Rules } from "../../../content/vault/rules.ts";
import { namesOf } from "../../../core/tables.ts";
import { inRow, listOf, NOTHING, oneOf, spelt } from "../grammar/arguments.ts";
import { eachOf, type Field, flag, form, optional, repeated, usually } from "../grammar/fields.ts";
import { CHANCE, chanceText, dice, diceText, leastOf, whole } from "../grammar/numbers.ts";
import { NAME, plain, TEXT } from "../grammar/wording.ts";
import { COUNT, ITEM_NAME, MOST_POINTS, PLUS } from "./shared.ts";

const MOST_ROLLED = 10_000;

type FieldsFor<Values> = { [Name in keyof Values]: Field<Values[Name]> };

const RULE_FIELDS = eachOf(namesOf(RULES), ruleField) as FieldsFor<Rules>;
export const FIGURE_FIELDS = eachOf(namesOf(FIGURES), (name) =>
  figureField(spelt(name), FIGURES[name]),
) as FieldsFor<Figures>;

const BAND = inRow({
  from: whole(1, 99, "STRENGTH"),
  hit: whole(-99, 99, "HIT"),
  damage: whole(-99, 99, "DAMAGE"),
});

// biome-ignore format: a field to a line
export const GAME_FIELDS = {
  title: optional("title", plain(NAME), "What the game is called, in place of its folder's name."),
  blurb: repeated("blurb", TEXT, "What the hero has come for. Several are joined."),
  xpLevels: usually("xp_levels", listOf(whole(1, MOST_POINTS)), "list 10, 20, 40, 80, 160, 320, 640 end", "The experience for level 2, level 3 and so on."),
  strengthBands: optional("strength_bands", listOf(BAND), "What a strength of at least so much adds, weakest first."),
};

export const SETTINGS = form({
  what: "the game",
  heads: [],
  header: NOTHING,
  fields: { ...GAME_FIELDS, ...RULE_FIELDS, ...FIGURE_FIELDS },
});

export const KIT = form({
  what: "an item of the kit",
  heads: ["kit"],
  header: ITEM_NAME,
  fields: {
    count: usually("count", COUNT, "1", "How many."),
    plus: usually("plus", PLUS, "0", "To hit for a weapon; otherwise to armour, or to its powers."),
    damagePlus: usually("damage_plus", PLUS, "0", "To a weapon's damage."),
    isEquipped: flag("equipped", "It starts wielded or worn."),
  },
});

function ruleField(matter: keyof Rules): Field<string> {
  const names = Object.keys(RULES[matter]);
  const choice = oneOf("RULE", `a rule for ${spelt(matter)}`, names);
  return usually(spelt(matter), choice, spelt(names[0] ?? ""), "");
}

function figureField(keyword: string, figure: Figure): Field<unknown> {
  if (figure.form === "whole") {
    return usually(keyword, whole(figure.min, figure.max), String(figure.usual), figure.help);
  }
  if (figure.form === "chance") {
    return usually(keyword, CHANCE, chanceText(figure.usual), figure.help);
  }
  const least = leastOf(figure.usual) < 0 ? -MOST_ROLLED : 0;
  return usually(keyword, dice(least, MOST_ROLLED), diceText(figure.usual), figure.help);
}
