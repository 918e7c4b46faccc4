/** The star map's side panel: the chosen system, the way there, and your ship. */
import { markOf, starColour, YOU_COLOUR } from "../../../art/maps/marks.ts";
import { THEME } from "../../../art/theme.ts";
import { SYSTEM_KINDS } from "../../../content/systems.ts";
import { lineWidth, type Span, span } from "../../../core/spans.ts";
import { capitalised, counted } from "../../../core/words.ts";
import type { TowOffer } from "../../../game/voyage/chart.ts";
import { isKnown } from "../../../game/voyage/knowledge.ts";
import type { Ship } from "../../../game/voyage/ship.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import type { Site } from "../../../world/space/types.ts";
import type { Column } from "../../widgets/column.ts";
import type { Frame } from "../../widgets/frame.ts";
import { writeFuel, writePurse } from "../../widgets/stores.ts";
import { peopleSpan } from "../../words/contracts/names.ts";
import { dayName } from "../../words/days.ts";
import { money } from "../../words/money.ts";
import { duration } from "../../words/time.ts";
import { markLinesWithin } from "./annotations.ts";
import type { Passage } from "./passage.ts";
import { writeFact } from "./survey.ts";

/** The rows that marks must leave for the system, the route and the ship. */
const KEPT_ROWS = { cramped: 15, roomy: 24 };

export interface Outlook {
  voyage: Voyage;
  here: Site;
  neighbours: readonly Site[];
  passage: Passage;
  tow: TowOffer | undefined;
  towKey: string;
}

export function writeStarPanel({ side, isCramped }: Frame, outlook: Outlook): void {
  const section = (heading: string) => {
    if (!isCramped) side.gap();
    side.heading(heading);
  };
  const { voyage, passage, tow } = outlook;
  const marks = markLinesWithin(
    passage.marks,
    side.width,
    side.rowsLeft - KEPT_ROWS[isCramped ? "cramped" : "roomy"],
  );
  writeSite(side, voyage, passage, !isCramped || (!tow && marks.length <= 1));
  if (marks.length > 0 && !(isCramped && tow)) {
    section("Log");
    for (const line of marks) side.line(line);
  }
  section("Route");
  writeRoute(side, outlook);
  section("Ship");
  writeShip(side, outlook);
  if (tow) {
    section("Stranded");
    side.paragraph([span("The tank is dry, and no one here sells fuel.", THEME.danger)]);
    side.pair([span(outlook.towKey, THEME.key), span(" call a tow", THEME.text)], money(tow.cost));
  }
  const isFar = passage.stops.length > 1;
  const sites = isFar ? passage.stops : outlook.neighbours;
  if (side.rowsLeft < sites.length + (isCramped ? 1 : 2)) return;
  section(isFar ? "Stops" : "Lanes from here");
  for (const site of sites) writeStop(side, site, isKnown(voyage, site), site === passage.to);
}

function writeSite(
  side: Column,
  voyage: Voyage,
  { to: site, directions }: Passage,
  hasRoom: boolean,
): void {
  const isFar = directions.length > 0;
  const known = isKnown(voyage, site);
  const kind = SYSTEM_KINDS[site.kind];
  side.paragraph([span(site.name.toUpperCase(), THEME.bright)]);
  side.line([peopleSpan(site.people), span(" space", THEME.label)]);
  const mark = span(`${markOf(site, known)} `, starColour(site));
  side.line([mark, span(known ? capitalised(kind.name) : "Unvisited", THEME.text)]);
  if (known && !voyage.visited.includes(site.n)) side.pair("Heard of, not visited", "");
  const unknown = isFar ? "A contract names it." : "You know the way, but not what is there.";
  const about = known ? kind.about : unknown;
  if (hasRoom) side.paragraph([span(about, THEME.label)]);
  if (known && site.settlers) side.pair("Settlers", [peopleSpan(site.settlers)]);
  side.pair("Sells fuel", [fuelSpan(site, known, ["yes", "no", "unknown"])]);
}

function writeRoute(side: Column, { voyage, passage }: Outlook): void {
  const { stops, days, refusal } = passage;
  if (stops.length > 0) {
    side.pair(counted(stops.length, "jump"), duration(days));
    const { fuel } = voyage.ship;
    if (refusal) side.pair("Needs", `${stops.length}, you have ${fuel}`);
    else side.pair("Burns", `${stops.length} of your ${fuel}`);
    if (!refusal) side.pair("Arrive", dayName(voyage.day + days));
  }
  const verdict = verdictOn(passage, voyage.ship);
  if (verdict) side.paragraph([verdict]);
}

export function verdictOn({ refusal, risk, stops }: Passage, { fuel }: Ship): Span | undefined {
  if (refusal === "alreadyHere") return span("You are here.", YOU_COLOUR);
  if (refusal === "uncharted") return span("No charted way there.", THEME.warning);
  if (refusal === "notEnoughFuel") {
    return span(`Fuel is ${counted(stops.length - fuel, "jump")} short.`, THEME.danger);
  }
  if (risk === "stranded") return span("This would strand you.", THEME.danger);
  return risk === "unknown" ? span("This empties the tank.", THEME.warning) : undefined;
}

function writeShip(side: Column, { voyage, here, passage }: Outlook): void {
  writeFact(side, "At", [span(here.name, YOU_COLOUR)]);
  writeFuel(side, voyage.ship, true, passage.stops.length);
  writePurse(side, voyage);
}

function writeStop(side: Column, site: Site, known: boolean, isChosen: boolean): void {
  const mark = span(`${markOf(site, known)} `, starColour(site));
  const name = [mark, span(site.name, isChosen ? THEME.key : THEME.text)];
  const fuel = [fuelSpan(site, known, ["fuel", "dry", ""])];
  side.pair(name, lineWidth([...name, ...fuel]) < side.width ? fuel : "");
}

function fuelSpan(site: Site, known: boolean, [yes, no, unknown]: [string, string, string]): Span {
  if (!known) return span(unknown, THEME.label);
  return site.sellsFuel ? span(yes, THEME.good) : span(no, THEME.warning);
}
