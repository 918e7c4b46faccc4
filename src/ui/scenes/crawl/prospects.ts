/** Your odds against a monster, and its against you, with their sums. */
import { THEME } from "../../../art/theme.ts";
import { MONSTERS } from "../../../content/monsters.ts";
import type { Range } from "../../../core/dice.ts";
import { type Line, type Span, span, wrapLine } from "../../../core/spans.ts";
import { percent, rangeText } from "../../../core/words.ts";
import {
  itsProspect,
  type Prospect,
  type WeaponProspect,
  yourProspect,
} from "../../../game/crawl/prospects.ts";
import { isShielded } from "../../../game/crawl/shooting.ts";
import type { Crawl, Monster } from "../../../game/crawl/state.ts";
import { AMBUSH_MULTIPLIER } from "../../../game/crawl/wounds.ts";
import { readyWeapon } from "../../../game/items/gear.ts";
import { itemName } from "../../../world/gear/describe.ts";
import type { Notes } from "../../turns/notes.ts";
import { damageSpan, REACTION_MARKS } from "../../words/monsters.ts";

const INDENT = span("  ", THEME.text);

export function noteProspects(notes: Notes, crawl: Crawl, monster: Monster): void {
  for (const hand of ["melee", "gun"] as const) {
    const name = [span(itemName(readyWeapon(crawl.gear, hand)), THEME.text)];
    if (hand === "gun" && isShielded(monster)) notes.pair(name, [span("shielded", THEME.danger)]);
    else noteYours(notes, name, yourProspect(crawl, monster, hand));
  }
  const its = itsProspect(crawl, monster);
  if (!its) return;
  notes.pair([span(`It ${MONSTERS[monster.kind].attack?.verb}`, THEME.danger)], odds(its));
  noteUnder(notes, sum(its, [], "armour"));
  noteUnder(notes, kills("kills you in", its.hits));
}

function noteYours(notes: Notes, name: Line, prospect: WeaponProspect): void {
  const { reaction, isAmbush, pellets, hits } = prospect;
  const factors = [
    ...(isAmbush ? [span(`×${AMBUSH_MULTIPLIER}\u00a0ambush`, THEME.good)] : []),
    ...(reaction && reaction !== "normal" ? [REACTION_MARKS[reaction]] : []),
  ];
  const remarks = [...(pellets > 1 ? [" a pellet"] : []), ...(reaction ? [] : [", untried"])];
  notes.pair(name, odds(prospect));
  noteUnder(notes, [...sum(prospect, factors, "plating"), span(remarks.join(""), THEME.label)]);
  if (hits.min === Infinity) noteUnder(notes, [span("can't kill it", THEME.danger)]);
  else noteUnder(notes, kills(reaction ? "kills it in" : "may kill in", hits));
}

function odds({ chance }: Prospect): Line {
  return [span("hits ", THEME.label), span(percent(chance), THEME.key)];
}

/** "cut 2-5 ×2 -1 plating = 3-9". */
function sum(
  { damageType, roll, guard, dealt }: Prospect,
  factors: Span[],
  guardName: string,
): Line {
  const terms = [
    ...factors,
    ...(guard > 0 ? [span(`-${guard}\u00a0${guardName}`, THEME.label)] : []),
  ];
  const parts = [
    span(rangeText(roll), terms.length > 0 ? THEME.text : THEME.bright),
    ...terms,
    ...(terms.length > 0 ? [span(`=\u00a0${rangeText(dealt)}`, THEME.bright)] : []),
  ];
  return [damageSpan(damageType), ...parts.flatMap((part) => [span(" ", THEME.text), part])];
}

function kills(words: string, hits: Range): Line {
  const noun = hits.max === 1 ? " hit" : " hits";
  return [
    span(`${words} `, THEME.label),
    span(rangeText(hits), THEME.bright),
    span(noun, THEME.label),
  ];
}

function noteUnder(notes: Notes, line: Line): void {
  for (const row of wrapLine(line, notes.width - INDENT.text.length)) notes.line([INDENT, ...row]);
}
