/** The side panel in a city: where you are, what you have to spend and sell, and the way to things. */

import { THEME } from "../../../art/theme.ts";
import { PEOPLES } from "../../../content/peoples.ts";
import { BUILDINGS, SHOPS } from "../../../content/town/buildings.ts";
import { QUARTERS } from "../../../content/town/quarters.ts";
import type { Role } from "../../../content/town/roles.ts";
import { contains, distanceBetween, type Point, stepsBetween } from "../../../core/geometry.ts";
import { span } from "../../../core/spans.ts";
import { namesOf } from "../../../core/tables.ts";
import { capitalised } from "../../../core/words.ts";
import { neighbourOf } from "../../../game/town/talk.ts";
import { fixturesOf, tileIn, type Visit } from "../../../game/town/visit.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { eventTitle } from "../../../world/sky/names.ts";
import { quarterAt } from "../../../world/town/streets.ts";
import type { Interior } from "../../../world/town/types.ts";
import type { Weather } from "../../../world/town/weather.ts";
import { type Binding, firstKey } from "../../keys.ts";
import { belongingsWords } from "../../turns/belongings.ts";
import { type Notes, notesInWords, plainWords } from "../../turns/notes.ts";
import { arrowToward, bearing } from "../../turns/sights.ts";
import type { Column } from "../../widgets/column.ts";
import type { Frame } from "../../widgets/frame.ts";
import { nextErrandInWords, writeNextErrand } from "../../widgets/next-errand.ts";
import { writeHold, writeLoad, writePurse } from "../../widgets/stores.ts";
import { dayName, daySpan } from "../../words/days.ts";
import { degrees } from "../../words/degrees.ts";
import { labelled } from "../../words/labels.ts";
import { buildingSpan } from "../../words/town.ts";
import { describeObservance, observanceSpan } from "../fair/words.ts";
import { fixtureLabel } from "./fixtures.ts";
import { roleLabel, shipLabel } from "./sights.ts";

export function writeHeader(side: Column, { town, place, day }: Visit, weather: Weather): void {
  const people = PEOPLES[town.people];
  side.line([span(town.name.toUpperCase(), THEME.bright)]);
  side.line([span(people.name, people.colour), span(`, on ${place.name}`, THEME.label)]);
  side.pair([span(dayName(day), THEME.text)], [span(weatherText(weather), THEME.label)]);
}

export function statusWords(voyage: Voyage, visit: Visit, weather: Weather): string[] {
  const { town, interior, place, you, day } = visit;
  const here = notesInWords((notes) =>
    interior ? writeRoom(notes, interior, you) : writeQuarter(notes, visit),
  );
  return [
    `${town.name}, on ${place.name}. ${dayName(day)}, ${weatherText(weather)}`,
    ...(visit.observance ? [plainWords(describeObservance(visit.system, visit.observance))] : []),
    belongingsWords(voyage),
    ...nextErrandInWords(voyage),
    `${here.join(", ")}. Underfoot: ${tileIn(visit, you).name}`,
  ];
}

export function writeTownStatus(
  { side, isCramped }: Frame,
  voyage: Voyage,
  visit: Visit,
  talk: Binding,
): void {
  const section = (heading: string) => {
    if (!isCramped) side.gap();
    side.heading(heading);
  };
  const { interior, you } = visit;
  writeObservance(side, visit, isCramped);
  section("Here");
  if (interior) writeRoom(side, interior, you);
  else writeQuarter(side, visit);
  writeNeighbour(side, neighbourOf(visit), talk);

  section("You");
  writePurse(side, voyage);
  writeLoad(side, "Pack", voyage.gear, !isCramped);
  writeHold(side, voyage.ship, !isCramped);
  writeNextErrand(side, voyage, isCramped ? 1 : 2);
  section("The way to");
  if (interior) writeWaysIndoors(side, interior, you);
  else writeWays(side, visit);
  const nearest = fixturesOf(visit).toSorted((a, b) => stepsBetween(a, you) - stepsBetween(b, you));
  for (const kind of ["trader", "board"]) {
    const fixture = nearest.find((each) => each.kind === kind);
    if (fixture) side.pair(fixtureLabel(fixture), bearing(you, fixture));
  }
}

/** A small screen has room only for its name. */
function writeObservance(side: Column, { system, observance }: Visit, isCramped: boolean): void {
  if (!observance) return;
  if (isCramped) {
    side.line([observanceSpan(observance)]);
    return;
  }
  side.gap();
  side.heading(observance.kind);
  side.paragraph([observanceSpan(observance)]);
  side.paragraph(capitalised(eventTitle(system, observance.event)));
  side.pair(capitalised(daySpan(observance)), "");
}

function weatherText({ temperatureC, isFrozen, frost, isDry, drought }: Weather): string {
  const signs = [isFrozen && "ice", frost > 0 && "frost", isDry && "parched", drought > 0 && "dry"];
  const sign = signs.find((each) => each !== false);
  return `${degrees(temperatureC)}°C${sign ? `, ${sign}` : ""}`;
}

function writeQuarter(side: Notes, { town, you }: Visit): void {
  const quarter = quarterAt(town, you);
  side.line(quarter ? [span(quarter.name, QUARTERS[quarter.kind].colour)] : "Outside the walls");
  side.pair(quarter ? capitalised(QUARTERS[quarter.kind].name) : "", "");
}

function writeRoom(side: Notes, { building, rooms }: Interior, you: Point): void {
  const room = rooms.find((box) => contains(box, you));
  const kind = BUILDINGS[building.kind].name;
  side.line([buildingSpan(building)]);
  const names = room && room.name !== kind ? [`${kind}, ${room.name}`, room.name] : [];
  side.pair(capitalised(names.find((name) => name.length <= side.width) ?? kind), "");
}

/** The row stays, so that the rest of the panel doesn't jump as people pass. */
function writeNeighbour(side: Column, role: Role | undefined, talk: Binding): void {
  if (!role) {
    side.gap();
    return;
  }
  side.pair(roleLabel(role), [span(firstKey(talk), THEME.key), span(" talk", THEME.label)]);
}

/**
 * The nearest that you have found of each kind of shop, and your ship. One that you have yet to find
 * is still pointed to, since its sign is on the map, and may be in view in a large window.
 */
function writeWays(side: Column, { town, you, acquaintance }: Visit): void {
  const byNearness = town.buildings.toSorted(
    (a, b) => stepsBetween(a.door, you) - stepsBetween(b.door, you),
  );
  for (const kind of namesOf(SHOPS)) {
    const shops = byNearness.filter((building) => building.kind === kind);
    const found = shops.find(({ id }) => acquaintance.found.includes(id));
    const [nearest] = shops;
    if (!nearest) continue;
    const way = found
      ? bearing(you, found.door)
      : [span(`? ${arrowToward(you, nearest.door)}`, THEME.label)];
    side.pair(labelled(SHOPS[kind].mark, SHOPS[kind].colour, SHOPS[kind].name), way);
  }
  side.pair(shipLabel(), bearing(you, town.airlock));
}

function writeWaysIndoors(side: Column, { counter, entrance }: Interior, you: Point): void {
  const [nearest] = counter.toSorted((a, b) => distanceBetween(a, you) - distanceBetween(b, you));
  if (nearest) side.pair([span("The counter", THEME.text)], bearing(you, nearest));
  side.pair([span("The street", THEME.text)], bearing(you, entrance));
}
