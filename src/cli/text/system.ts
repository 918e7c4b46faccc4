/** A star system on one day: a map, then its places, their surveys, who lives there and the wrecks. */
import { paintSystemPlan } from "../../art/maps/plans.ts";
import { THEME } from "../../art/theme.ts";
import { dangerOf } from "../../content/dangers.ts";
import { HULLS } from "../../content/hulls.ts";
import { PEOPLES } from "../../content/peoples.ts";
import { SYSTEM_KINDS } from "../../content/systems.ts";
import { type Line, span } from "../../core/spans.ts";
import { grouped } from "../../core/words.ts";
import { beaconsOn, isFailing } from "../../world/space/beacons.ts";
import type { Beacon, Place, StarSystem } from "../../world/space/types.ts";
import type { Style } from "../source.ts";
import { DOT, headline, peopleName, plain, section } from "./page.ts";
import { pictureLines } from "./picture.ts";
import { figure, ID_COLUMN, PLACES_TABLE, SURVEY_TABLE } from "./places.ts";
import { type Table, tableLines } from "./table.ts";

export function* systemSheet(system: StarSystem, day: number, style: Style): Iterable<Line> {
  const { places } = system;
  yield* heading(system, day);
  yield [];
  yield* pictureLines(paintSystemPlan(system, day, { plain: !style.isColoured }), style);
  yield* section("Places", `jumps arrive at ${system.edge}`, tableLines(PLACES_TABLE, places));
  const worlds = places.filter(({ world }) => world);
  yield* section("Surveys", "", tableLines(SURVEY_TABLE, worlds));
  const homes = places.filter(({ people }) => people);
  yield* listing("People", peopleTable(system), homes);
  if (!style.isForPlayers) yield* listing("Wrecks", wrecksTable(day), beaconsOn(system, day));
}

function listing<Row>(title: string, table: Table<Row>, rows: readonly Row[]): Iterable<Line> {
  return rows.length > 0 ? section(title, "", tableLines(table, rows)) : section(title, "none", []);
}

function heading(system: StarSystem, day: number): Line[] {
  const { name, n, seed, kind, people, settlers, sellsFuel, star } = system;
  return [
    headline(name, `system ${n} of seed ${seed}, on day ${day}`),
    [
      ...peopleName(people),
      DOT,
      ...plain(SYSTEM_KINDS[kind].name),
      ...(settlers ? [DOT, ...peopleName(settlers), ...plain(" settlers")] : []),
      DOT,
      sellsFuel ? span("sells fuel", THEME.text) : span("no fuel", THEME.warning),
      DOT,
      ...plain(`frost line at ${figure(system.frostLineAu)} AU`),
    ],
    [
      span(`${star.spectralClass} ${star.description}`, star.colour),
      DOT,
      ...plain(`${grouped(Math.round(star.temperatureK))} K`),
      DOT,
      ...plain(`mass ${figure(star.massSolar)} and light ${figure(star.luminositySolar)} Suns`),
    ],
  ];
}

function peopleTable({ capital }: StarSystem): Table<Place> {
  const home = ({ id, name, city }: Place) => [
    span(city ?? name, THEME.bright),
    ...(id === capital ? [span(" (capital)", THEME.label)] : []),
  ];
  return {
    columns: [
      ID_COLUMN,
      { heading: "city or station", width: 30, cell: home },
      { heading: "people", width: 10, cell: ({ people }) => peopleName(people) },
      {
        heading: "population",
        width: 13,
        alignRight: true,
        cell: ({ population }) => plain(grouped(population)),
      },
    ],
  };
}

function wrecksTable(day: number): Table<Beacon> {
  const peril = ({ danger }: Beacon) => [span(dangerOf(danger).name, dangerOf(danger).colour)];
  const calling = ({ firstDay, lastDay }: Beacon) => plain(`${firstDay} to ${lastDay}`);
  return {
    columns: [
      { heading: "id", width: 11, cell: ({ id }) => plain(id) },
      { heading: "name", width: 24, cell: ({ name }) => [span(name, THEME.bright)] },
      { heading: "at", width: 6, cell: ({ place }) => plain(place) },
      { heading: "danger", width: 7, cell: peril },
      { heading: "calls on days", width: 0, cell: calling },
    ],
    note: (beacon) => {
      const ship = `${PEOPLES[beacon.people].name} ${HULLS[beacon.hull].name}`;
      return isFailing(beacon, day) ? `${ship}; its beacon is failing` : ship;
    },
  };
}
