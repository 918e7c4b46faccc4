/** The sky as it bears on one place: the event to be seen from it, and any omen over its wrecks. */
import type { SkySight } from "../../../art/flight/showpiece.ts";
import { SPECTACLE_COLOUR } from "../../../art/space/tableau.ts";
import { THEME } from "../../../art/theme.ts";
import { type Line, lineText, span } from "../../../core/spans.ts";
import { capitalised } from "../../../core/words.ts";
import { omenFor } from "../../../game/sky/omens.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { eventTitle } from "../../../world/sky/names.ts";
import type { Omen } from "../../../world/sky/omens.ts";
import type { Locale } from "../../../world/space/locale.ts";
import { spectacleAt } from "../../../world/space/locale-spectacle.ts";
import { placeIn } from "../../../world/space/system.ts";
import { omenLine, omenSpan } from "../../words/omens.ts";
import { duration } from "../../words/time.ts";

export interface Sight extends SkySight {
  /** For the side panel: "in 2 days", "soon", "now" or "past". */
  whenInBrief: string;
  /** For the mouse. */
  tag: Line;
  sentence: Line;
}

export interface Portents {
  sight: Sight | undefined;
  /** Only where there is a wreck for it to lie over. */
  omen: Omen | undefined;
}

/** Within this many days of its moment, an event is happening. */
const NOW_DAYS = 0.25;

/** They hold until a day passes. */
export function portentsAt(voyage: Voyage, locale: Locale): Portents {
  const { place, day, wrecks } = locale;
  const omen = wrecks.length > 0 ? omenFor(voyage, place.id, day) : undefined;
  return { sight: sightAt(locale), omen };
}

/** A short sentence for each, on arrival. */
export function portentNews({ sight, omen }: Portents): Line[] {
  const overWrecks = omen && [
    span("Wrecks here are ", THEME.text),
    omenSpan(omen.mood),
    span(` by ${omen.name}.`, THEME.text),
  ];
  return [sight?.sentence, overWrecks].filter((line) => line !== undefined);
}

export function portentsInWords({ sight, omen }: Portents): string[] {
  return [
    ...(sight ? [lineText(sight.sentence)] : []),
    ...(omen ? [`An omen lies on the wrecks. ${lineText(omenLine(omen))}`] : []),
  ];
}

function sightAt({ system, place, day }: Locale): Sight | undefined {
  const spectacle = spectacleAt(system, place, day);
  if (!spectacle) return undefined;
  const { event, daysToGo } = spectacle;
  const words = eventTitle(system, event);
  const title = span(capitalised(words), SPECTACLE_COLOUR);
  const when = whenIs(daysToGo);
  const vantage = placeIn(system, event.seenFrom);
  const isBetterThere = vantage && vantage.id !== place.id && event.type !== "perihelion";
  const where = isBetterThere ? `, best seen from ${vantage.name}` : "";
  return {
    spectacle,
    kind: capitalised(event.type),
    when,
    whenInBrief: briefly(daysToGo),
    caption: [[title], [span(when, THEME.label)]],
    tag: [span(capitalised(event.type), SPECTACLE_COLOUR), span(`, ${when}${where}`, THEME.text)],
    sentence: [
      span("In the sky: ", THEME.text),
      span(words, SPECTACLE_COLOUR),
      span(` (${when}${where}).`, THEME.text),
    ],
  };
}

function briefly(daysToGo: number): string {
  if (daysToGo < -NOW_DAYS) return "past";
  if (daysToGo <= NOW_DAYS) return "now";
  return daysToGo < 1 ? "soon" : `in ${duration(Math.round(daysToGo))}`;
}

function whenIs(daysToGo: number): string {
  if (Math.abs(daysToGo) <= NOW_DAYS) return "now";
  return daysToGo > 0 ? `in ${duration(daysToGo)}` : `${duration(-daysToGo)} ago`;
}
