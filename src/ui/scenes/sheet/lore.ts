/** The part of the character sheet that tells what you have killed, and what hurts it. */
import { THEME } from "../../../art/theme.ts";
import { ALL_DAMAGE, DAMAGE, type Reaction } from "../../../content/damage.ts";
import { ALL_MONSTERS, MONSTERS, type MonsterKind } from "../../../content/monsters.ts";
import type { Colour } from "../../../core/colour.ts";
import { type Line, span } from "../../../core/spans.ts";
import { namesOf } from "../../../core/tables.ts";
import { grouped, listed } from "../../../core/words.ts";
import type { Lore, MonsterLore } from "../../../game/crawl/lore.ts";
import { cell, detail, pair, type Row, section, TABLE_WIDTH } from "./section.ts";

const REACTIONS: Readonly<Record<Reaction, { phrase: string; colour: Colour }>> = {
  weak: { phrase: "Weak to", colour: THEME.good },
  normal: { phrase: "Hurt by", colour: THEME.label },
  resists: { phrase: "Resists", colour: THEME.warning },
  immune: { phrase: "Immune to", colour: THEME.danger },
};

const NAME_WIDTH = 22;
const REACTION_WIDTH = 8;

export function loreSection(lore: Lore, width: number): Row[] {
  const isTable = width >= TABLE_WIDTH;
  const rows = ALL_MONSTERS.flatMap((kind) => {
    const notes = lore[kind];
    if (!notes) return [];
    return isTable ? [tableRow(kind, notes)] : proseRows(kind, notes, width);
  });
  if (isTable && rows.length > 0) rows.unshift(tableHead());
  return section("Kills, and what hurts them", rows, "You have fought nothing yet.");
}

function nameOf(kind: MonsterKind): Line {
  const { glyph, colour, name } = MONSTERS[kind];
  return [span(`${glyph} `, colour), span(name, THEME.bright)];
}

function tableHead(): Row {
  const types = ALL_DAMAGE.flatMap((type) =>
    cell([span(type, DAMAGE[type].colour)], REACTION_WIDTH),
  );
  return pair([...cell("", NAME_WIDTH), ...types], [span("kills", THEME.label)]);
}

function tableRow(kind: MonsterKind, { kills, reactions }: MonsterLore): Row {
  const cells = ALL_DAMAGE.flatMap((type) => {
    const reaction = reactions[type];
    const known = reaction ? span(reaction, REACTIONS[reaction].colour) : span("?", THEME.faint);
    return cell([known], REACTION_WIDTH);
  });
  return pair([...cell(nameOf(kind), NAME_WIDTH), ...cells], grouped(kills));
}

/** "Weak to shock. Resists cut and burn." */
function proseRows(kind: MonsterKind, { kills, reactions }: MonsterLore, width: number): Row[] {
  const learned = namesOf(REACTIONS).flatMap((reaction) => {
    const types = ALL_DAMAGE.filter((type) => reactions[type] === reaction);
    const { phrase, colour } = REACTIONS[reaction];
    return types.length > 0 ? [span(`${phrase} ${listed(types)}. `, colour)] : [];
  });
  const tally = span(`${kills > 0 ? grouped(kills) : "none"} killed`, THEME.text);
  return [pair(nameOf(kind), [tally]), ...(learned.length > 0 ? detail(learned, width) : [])];
}
