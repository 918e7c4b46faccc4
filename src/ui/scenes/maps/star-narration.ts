/** The star map in words. */
import { PEOPLES } from "../../../content/peoples.ts";
import { SYSTEM_KINDS } from "../../../content/systems.ts";
import { capitalised, counted } from "../../../core/words.ts";
import { isKnown } from "../../../game/voyage/knowledge.ts";
import { tankJumps } from "../../../game/voyage/ship.ts";
import { type Binding, firstKey } from "../../keys.ts";
import type { Narration } from "../../reader/narration.ts";
import { spokenKey } from "../../reader/speech.ts";
import { dayName } from "../../words/days.ts";
import { duration } from "../../words/time.ts";
import type { Passage } from "./passage.ts";
import { isAtTheHelm, NOT_AT_THE_HELM } from "./set-out.ts";
import { type Outlook, verdictOn } from "./star-panel.ts";

/** `passages` are to every system that can be chosen, nearest first. */
export function narrateStars(
  outlook: Outlook,
  passages: readonly Passage[],
  keys: Record<"further" | "nearer", Binding>,
): Narration {
  const { voyage, here, tow, towKey } = outlook;
  const { ship, day, credits } = voyage;
  const stranded =
    tow &&
    `You are stranded. Press ${spokenKey(towKey)} to call a tow, for ${counted(tow.cost, "credit")}.`;
  return {
    status: [
      `You are in the ${here.name} system. ${dayName(day)}.`,
      `Fuel for ${ship.fuel} of ${counted(tankJumps(ship), "jump")}. ${counted(credits, "credit")}.`,
      `Step through the systems, nearest first, with ${spokenKey(firstKey(keys.further))} and ${spokenKey(firstKey(keys.nearer))}.`,
      ...(isAtTheHelm(voyage) ? [] : [NOT_AT_THE_HELM]),
      ...(stranded ? [stranded] : []),
    ],
    items: passages.map((passage) => sentencesOn(outlook, passage).join(" ")),
    focus: passages.indexOf(outlook.passage),
  };
}

function sentencesOn({ voyage }: Outlook, passage: Passage): string[] {
  const { to, stops, days } = passage;
  const way = stops.length > 0 ? `, ${counted(stops.length, "jump")}, ${duration(days)}` : "";
  const verdict = verdictOn(passage, voyage.ship);
  const known = isKnown(voyage, to);
  const kind = known ? capitalised(SYSTEM_KINDS[to.kind].name) : "Unvisited";
  return [
    `${to.name}${way}.`,
    ...(verdict ? [verdict.text] : []),
    `${kind}, in ${PEOPLES[to.people].name} space.`,
    ...(known ? [to.sellsFuel ? "Sells fuel." : "Sells no fuel."] : []),
    ...passage.marks.map(({ text }) => `${text}.`),
  ];
}
