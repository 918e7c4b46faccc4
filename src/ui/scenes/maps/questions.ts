/** What the maps ask before they let you do something costly. */

import { THEME } from "../../../art/theme.ts";
import { span } from "../../../core/spans.ts";
import { counted, grouped } from "../../../core/words.ts";
import type { Bound } from "../../../game/errands/lateness.ts";
import type { TowOffer } from "../../../game/voyage/chart.ts";
import type { Spot } from "../../../game/voyage/spot.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { systemOf } from "../../../world/space/system.ts";
import type { Site } from "../../../world/space/types.ts";
import type { Journey } from "../../journey.ts";
import { askToConfirm } from "../../panels/confirm.ts";
import type { Text } from "../../widgets/column.ts";
import { latenessWarning } from "../../words/lateness.ts";
import { duration } from "../../words/time.ts";
import type { Stop } from "./itinerary.ts";
import type { Passage } from "./passage.ts";
import { setOut } from "./set-out.ts";

const LATE = "Miss a deadline?";
const STAY = "Stay here";

/** Travels, asking first if it would make you late. */
export function askToTravel(journey: Journey, { place, days }: Stop): void {
  const { voyage } = journey.session;
  const travel = () => setOut(journey, { type: "travel", place: place.id });
  const at = { system: voyage.whereabouts.system, place: place.id };
  const lapses = lapsesOn(voyage, days, { at, fuel: 0 });
  if (lapses.length === 0) travel();
  else
    askToConfirm(
      journey.navigator,
      { title: LATE, text: lapses, no: STAY, yes: "Go anyway" },
      travel,
    );
}

/** Jumps, asking first if that might leave you stranded, or make you late. */
export function askToJump(journey: Journey, { to, risk, days }: Passage): void {
  const { voyage } = journey.session;
  const jump = () => setOut(journey, { type: "jump", system: to.n });
  const bound = { at: edgeOf(voyage, to), fuel: 1 };
  const text = [...strandingOf(to, risk), ...lapsesOn(voyage, days, bound)];
  const title = risk === "none" ? LATE : "Jump on your last fuel?";
  if (text.length === 0) jump();
  else askToConfirm(journey.navigator, { title, text, no: STAY, yes: "Jump anyway" }, jump);
}

function strandingOf({ name }: Site, risk: Passage["risk"]): Text[] {
  if (risk === "none") return [];
  const outlook =
    risk === "stranded"
      ? "Nobody there sells fuel, so you will be stranded"
      : "You don't know whether anyone there sells fuel. If not, you will be stranded";
  return [`You would reach ${name} with an empty tank.`, `${outlook}, and a tow is slow and dear.`];
}

/** A warning, if the days that it takes to reach `bound` would make you late for anything. */
function lapsesOn(voyage: Voyage, days: number, bound: Bound): Text[] {
  const warning = latenessWarning(voyage, voyage.day + days, bound);
  return warning ? [[span(warning, THEME.warning)]] : [];
}

function edgeOf({ seed }: Voyage, { n }: Site): Spot {
  return { system: n, place: systemOf(seed, n).edge };
}

export function askForTow(journey: Journey, { site, days, cost }: TowOffer): void {
  const { voyage } = journey.session;
  const { credits, debt } = voyage;
  const short = Math.max(0, cost - credits);
  const besides = debt > 0 ? `, on top of the ${grouped(debt)} that you owe already` : "";
  const owing = `You would owe ${grouped(short)}${besides}. What you earn pays that off first.`;
  const text = [
    `A tug can take you to ${site.name}, the nearest system that sells fuel, in ${duration(days)}.`,
    [
      span(`It costs ${counted(cost, "credit")}, and you have ${grouped(credits)}. `, THEME.text),
      short > 0 ? span(owing, THEME.warning) : span("You can pay in full.", THEME.text),
    ],
    ...lapsesOn(voyage, days, { at: edgeOf(voyage, site), fuel: 0 }),
  ];
  const question = { title: "Call a tow?", text, no: STAY, yes: "Call the tug" };
  askToConfirm(journey.navigator, question, () => setOut(journey, { type: "tow" }));
}
