/** The system map in words. */
import { PEOPLES } from "../../../content/peoples.ts";
import { counted } from "../../../core/words.ts";
import { hasMarket } from "../../../game/trade/market.ts";
import type { Narration } from "../../reader/narration.ts";
import { dayName } from "../../words/days.ts";
import { duration } from "../../words/time.ts";
import { kindOf } from "./dossier.ts";
import type { Itinerary, Stop } from "./itinerary.ts";
import { NOT_AT_THE_HELM } from "./set-out.ts";
import { signalSentences } from "./signals.ts";
import { surveyInWords } from "./survey.ts";

/** The places are in the order that the keys step through them. Only the chosen one is surveyed. */
export function narrateSystem(itinerary: Itinerary, chosen: Stop, canGo: boolean): Narration {
  const { system, here, day, stops } = itinerary;
  const wrecks = stops.flatMap(({ signals }) => signals).length;
  const markets = stops.filter(({ place }) => hasMarket(place)).length;
  const survey = `${kindOf(system, chosen.place)}. ${surveyInWords(system, chosen.place, day)}`;
  return {
    status: [
      `The ${system.name} system, in ${PEOPLES[system.people].name} space. ${dayName(day)}.`,
      `You are at ${here.name}.`,
      ...(canGo ? [] : [NOT_AT_THE_HELM]),
      `${counted(stops.length, "place")}, ${counted(markets, "market")}, ${counted(wrecks, "wreck")}.`,
    ],
    items: stops.map((stop) =>
      [...sentencesOn(stop), ...(stop === chosen ? [survey] : [])].join(" "),
    ),
    focus: stops.indexOf(chosen),
  };
}

function sentencesOn(stop: Stop): string[] {
  const { place, isHere, days } = stop;
  const market = place.city ? `Market: the city of ${place.city}.` : "Market: a station.";
  return [
    `${place.name}, ${isHere ? "here" : `${duration(days)} away`}.`,
    ...(hasMarket(place) ? [market] : []),
    ...signalSentences(stop),
    ...stop.marks.map(({ text }) => `${text}.`),
  ];
}
