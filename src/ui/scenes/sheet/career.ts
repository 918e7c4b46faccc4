/** The parts of the character sheet that tell what you have done and learned. */
import { THEME } from "../../../art/theme.ts";
import { ALL_DAMAGE, type Reaction } from "../../../content/damage.ts";
import { dangerOf } from "../../../content/dangers.ts";
import { HULLS } from "../../../content/hulls.ts";
import { ALL_MONSTERS, MONSTERS } from "../../../content/monsters.ts";
import { PEOPLES } from "../../../content/peoples.ts";
import type { Colour } from "../../../core/colour.ts";
import { type Line, span } from "../../../core/spans.ts";
import { namesOf } from "../../../core/tables.ts";
import { counted, grouped, listed, percent } from "../../../core/words.ts";
import type { Lore, MonsterLore } from "../../../game/crawl/lore.ts";
import type { Boarding, Ending, Voyage } from "../../../game/voyage/voyage.ts";
import { dayName } from "../../words/characters.ts";
import { detail, pair, type Row, section } from "./section.ts";

interface Wording {
  text: string;
  colour: Colour;
}

const ENDINGS: Readonly<Record<Ending, Wording>> = {
  left: { text: "left by the airlock", colour: THEME.text },
  stripped: { text: "stripped", colour: THEME.good },
  abandoned: { text: "abandoned", colour: THEME.warning },
  died: { text: "died", colour: THEME.danger },
};

const REACTIONS: Readonly<Record<Reaction, Wording>> = {
  weak: { text: "Weak to", colour: THEME.good },
  normal: { text: "Hurt by", colour: THEME.label },
  resists: { text: "Resists", colour: THEME.warning },
  immune: { text: "Immune to", colour: THEME.danger },
};

/** The latest comes first. */
export function wrecksSection({ boardings, crawl }: Voyage, width: number): Row[] {
  const past = boardings.toReversed().flatMap((boarding) => boardingRows(boarding, width));
  const now = crawl ? [pair([span(crawl.wreck.name, THEME.bright)], "aboard now")] : [];
  return section("Wrecks boarded", [...now, ...past], "None yet.");
}

function boardingRows(boarding: Boarding, width: number): Row[] {
  const { name, people, hull, danger, day, ending, killer, kills, explored } = boarding;
  const { text, colour } = ENDINGS[ending];
  const ship = `${dangerOf(danger).name} ${PEOPLES[people].name} ${HULLS[hull].name}`;
  const facts = [dayName(day), ship, counted(kills, "kill"), `${percent(explored)} seen`];
  return [
    pair([span(name, THEME.bright)], [span(killer ? `killed by ${killer}` : text, colour)]),
    ...detail([span(facts.join(", "), THEME.label)], width),
  ];
}

export function loreSection(lore: Lore, width: number): Row[] {
  const rows = ALL_MONSTERS.flatMap((kind) => {
    const notes = lore[kind];
    if (!notes) return [];
    const { glyph, colour, name } = MONSTERS[kind];
    const kills = notes.kills > 0 ? `${grouped(notes.kills)} killed` : "none killed";
    const learned = learnedOf(notes);
    return [
      pair([span(`${glyph} `, colour), span(name, THEME.bright)], [span(kills, THEME.text)]),
      ...(learned.length > 0 ? detail(learned, width) : []),
    ];
  });
  return section("Kills, and what hurts them", rows, "You have fought nothing yet.");
}

/** "Weak to shock. Resists cut and burn." */
function learnedOf({ reactions }: MonsterLore): Line {
  return namesOf(REACTIONS).flatMap((reaction) => {
    const kinds = ALL_DAMAGE.filter((damage) => reactions[damage] === reaction);
    const { text, colour } = REACTIONS[reaction];
    return kinds.length > 0 ? [span(`${text} ${listed(kinds)}. `, colour)] : [];
  });
}
