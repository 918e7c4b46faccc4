/** What you are told before you wait. */
import { THEME } from "../../../art/theme.ts";
import { type Line, span } from "../../../core/spans.ts";
import { capitalised, counted, grouped } from "../../../core/words.ts";
import { foretoldHere } from "../../../game/thread/appointment.ts";
import { surroundingsOf } from "../../../game/voyage/surroundings.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { type Berth, LONGEST_WAIT, planWait } from "../../../game/voyage/wait.ts";
import { observanceAt } from "../../../world/sky/observances.ts";
import type { SkyEvent } from "../../../world/sky/types.ts";
import { placeIn } from "../../../world/space/system.ts";
import type { StarSystem } from "../../../world/space/types.ts";
import { dayWords } from "../../words/days.ts";
import { latenessWarning } from "../../words/lateness.ts";
import { creditsSpan } from "../../words/money.ts";
import { duration } from "../../words/time.ts";
import { ORRERY_SIGN } from "../thread/words.ts";
import { titleOf } from "./words.ts";

export interface Awaited {
  system: StarSystem;
  event: SkyEvent;
}

/** Paragraphs: what would be lost, what it costs, and what there will be by then. */
export function waitTerms(voyage: Voyage, until: number, awaited: Awaited | undefined): Line[] {
  const { berth } = planWait(voyage, until);
  const warning = latenessWarning(voyage, until);
  return [
    ...(warning ? [[span(warning, THEME.danger)]] : []),
    ...(berth ? berthLines(voyage, berth) : [holdingLine()]),
    ...(awaited ? [awaitedLine(voyage, until, awaited)] : []),
    ...observanceLines(voyage, until),
    ...foretoldLines(voyage, until),
  ];
}

function berthLines({ credits }: Voyage, { rate, days, discount, fee }: Berth): Line[] {
  const less = discount > 0 ? `, less ${grouped(discount)} for your birth sign` : "";
  const sum = span(`Berth: ${counted(days, "day")} at ${rate}${less} = `, THEME.text);
  const have = `You have ${grouped(credits)}`;
  const owing = `${have}, and would owe ${grouped(fee - credits)}. What you earn pays that off first.`;
  const purse = fee > credits ? span(owing, THEME.warning) : span(`${have}.`, THEME.text);
  return [[sum, creditsSpan(fee), span(". ", THEME.text), purse]];
}

function holdingLine(): Line {
  const terms = `Away from a port it costs nothing, for up to ${LONGEST_WAIT.holding} days at a time.`;
  return [span(terms, THEME.text)];
}

function awaitedLine({ whereabouts }: Voyage, until: number, { system, event }: Awaited): Line {
  const title = titleOf(system, event);
  if (event.day > until)
    return [span(`${title} ${duration(event.day - until)} after that.`, THEME.warning)];
  const isInSystem = system.n === whereabouts.system;
  if (isInSystem && event.seenFrom === whereabouts.place) return [span(`${title}.`, THEME.bright)];
  const place = placeIn(system, event.seenFrom)?.name;
  const where = isInSystem ? place : `${place}, in ${system.name}`;
  return [
    span(`${title}. `, THEME.bright),
    span(`That is seen from ${where}, not from here.`, THEME.warning),
  ];
}

function observanceLines(voyage: Voyage, until: number): Line[] {
  const { system, place } = surroundingsOf(voyage);
  const kept = observanceAt(system, place, until);
  if (!kept) return [];
  const text = `${capitalised(place.city ?? place.name)} will be keeping ${kept.name}, a ${kept.kind}.`;
  return [[span(text, THEME.good)]];
}

/** Any wait in the right place names the Great Orrery's alignment, whatever it is for. */
function foretoldLines(voyage: Voyage, until: number): Line[] {
  const day = foretoldHere(voyage);
  if (day === undefined) return [];
  const text =
    until >= day
      ? "You will see the alignment that the Great Orrery foretold."
      : `The Great Orrery's alignment is seen from here on ${dayWords(day)}.`;
  return [[ORRERY_SIGN, span(` ${text}`, THEME.bright)]];
}
