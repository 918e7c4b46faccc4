/** The part of the character sheet that lists the wrecks you have boarded. */
import { THEME } from "../../../art/theme.ts";
import { dangerOf } from "../../../content/dangers.ts";
import { HULLS } from "../../../content/hulls.ts";
import { PEOPLES } from "../../../content/peoples.ts";
import { type Span, span } from "../../../core/spans.ts";
import { capitalised, counted, percent } from "../../../core/words.ts";
import type { Boarding, Ending, Voyage } from "../../../game/voyage/voyage.ts";
import { isRuin } from "../../../world/ruin/ruin.ts";
import { dayName } from "../../words/days.ts";
import { detail, pair, type Row, section } from "./section.ts";

const ENDINGS: Readonly<Record<Ending, Span>> = {
  left: span("left by the airlock", THEME.text),
  stripped: span("stripped", THEME.good),
  abandoned: span("abandoned", THEME.warning),
  died: span("died", THEME.danger),
};

/** The latest comes first. */
export function wrecksSection({ boardings, crawl }: Voyage, width: number): Row[] {
  const past = boardings.toReversed().flatMap((boarding) => boardingRows(boarding, width));
  const now =
    crawl && !isRuin(crawl.wreck)
      ? [pair([span(crawl.wreck.name, THEME.bright)], "aboard now")]
      : [];
  return section("Wrecks boarded", [...now, ...past], "None yet.");
}

function boardingRows(boarding: Boarding, width: number): Row[] {
  const { name, people, hull, danger, day, ending, killer, kills, explored } = boarding;
  const outcome = killer ? span(`killed by ${killer}`, THEME.danger) : ENDINGS[ending];
  const ship = `${capitalised(dangerOf(danger).name)} ${PEOPLES[people].name} ${HULLS[hull].name}`;
  const facts = `${dayName(day)}. ${ship}, ${percent(explored)} seen, ${counted(kills, "kill")}.`;
  return [
    pair([span(name, THEME.bright)], [outcome]),
    ...detail([span(facts, THEME.label)], width),
  ];
}
