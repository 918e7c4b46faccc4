import { THEME } from "../../art/theme.ts";
import { paintTownPlan } from "../../art/town/plan.ts";
import { GROUNDS } from "../../content/terrains.ts";
import { BUILDINGS, LANDMARKS } from "../../content/town/buildings.ts";
import { QUARTERS } from "../../content/town/quarters.ts";
import type { Colour } from "../../core/colour.ts";
import type { Point } from "../../core/geometry.ts";
import { sumOf } from "../../core/numbers.ts";
import { type Line, span } from "../../core/spans.ts";
import { namesOf } from "../../core/tables.ts";
import { counted, grouped, withArticle } from "../../core/words.ts";
import { sampleInteriors, type TownQuery } from "../../records/town.ts";
import type { Place, StarSystem } from "../../world/space/types.ts";
import { legendOf } from "../../world/town/streets.ts";
import { townOf } from "../../world/town/town.ts";
import type { Building, Quarter, Town } from "../../world/town/types.ts";
import { type Weather, weatherOf } from "../../world/town/weather.ts";
import type { Setting } from "../source.ts";
import { peopleCell } from "./galaxy.ts";
import { interiorSheet } from "./interior.ts";
import { cellText, DOT, plain, section } from "./page.ts";
import { pictureLines } from "./picture.ts";
import { type Table, tableLines } from "./table.ts";
import { drawnLegend } from "./town-legend.ts";

const NAME_WIDTH = 24;

const LANDMARKS_TABLE: Table<Building & { colour: Colour }> = {
  gutter: 2,
  columns: [
    {
      heading: "kind",
      width: 10,
      cell: ({ kind, colour }) => [span(BUILDINGS[kind].name, colour)],
    },
    { heading: "name", width: NAME_WIDTH, cell: ({ name }) => plain(name) },
    { heading: "quarter", width: NAME_WIDTH, cell: ({ quarter }) => plain(quarter) },
    { heading: "door", width: 7, cell: ({ door }) => plain(cellText(door)) },
  ],
  note: () => undefined,
};

export function* townSheet(
  system: StarSystem,
  place: Place,
  { day, inside }: TownQuery,
  setting: Setting,
): Iterable<Line> {
  const town = townOf(system, place);
  const weather = weatherOf(system, place, day);
  const picture = paintTownPlan(town, weather, { plain: !setting.isColoured });
  const source = `${place.id} in system ${system.n} of seed ${system.seed}, on day ${day}`;
  yield [span(town.name, THEME.bright), span(`  ${source}`, THEME.label)];
  yield* summary(town, place, weather);
  yield [];
  yield* pictureLines(picture, setting);
  yield* section("Legend", "", drawnLegend(picture, tileNamer(town), setting));
  const buildings = counted(town.buildings.length, "building");
  yield* section("Quarters", buildings, tableLines(quartersTable(town), town.quarters));
  const ways = `you land at ${cellText(town.landing)}; gates at ${town.gates.map(cellText).join(" ")}`;
  yield* section("Landmarks", ways, tableLines(LANDMARKS_TABLE, landmarksOf(town)));
  for (const interior of inside ? sampleInteriors(town) : [])
    yield* interiorSheet(interior, setting);
}

/** It is asked about every cell of the map, so it finds names by number. */
function tileNamer(town: Town): (x: number, y: number) => string {
  const names: string[] = [];
  for (const { code, name } of Object.values(legendOf(town))) names[code.charCodeAt(0)] = name;
  const { rows } = town.map;
  return (x, y) => names[rows[y]?.charCodeAt(x) ?? 0] ?? "";
}

function summary({ people, terrain, population }: Town, place: Place, weather: Weather): Line[] {
  const world = `${place.name}, ${withArticle(GROUNDS[terrain].name)} of ${grouped(population)} people`;
  return [[...peopleCell(people), DOT, ...plain(world)], plain(weatherText(weather))];
}

function weatherText({ temperatureC, frost, isFrozen, drought, isDry }: Weather): string {
  const signs = [
    frost > 0 && "frost",
    isFrozen && "ponds frozen",
    drought > 0 && "gardens browning",
    isDry && "ponds dry",
  ];
  return [`${Math.round(temperatureC)} °C`, ...signs].filter(Boolean).join(", ");
}

function quartersTable({ buildings }: Town): Table<Quarter> {
  const sizeOf = ({ name }: Quarter) => buildings.filter(({ quarter }) => quarter === name).length;
  return {
    gutter: 2,
    columns: [
      { heading: "name", width: NAME_WIDTH, cell: ({ name }) => plain(name) },
      {
        heading: "kind",
        width: 14,
        cell: ({ kind }) => [span(QUARTERS[kind].name, QUARTERS[kind].colour)],
      },
      {
        heading: "buildings",
        width: 9,
        alignRight: true,
        cell: (quarter) => plain(sizeOf(quarter)),
      },
      { heading: "around", width: 7, cell: ({ outline }) => plain(cellText(middleOf(outline))) },
    ],
    note: () => undefined,
  };
}

function landmarksOf({ buildings }: Town) {
  return namesOf(LANDMARKS).flatMap((kind) =>
    buildings
      .filter((building) => building.kind === kind)
      .map((building) => ({ ...building, colour: LANDMARKS[kind].colour })),
  );
}

function middleOf(outline: readonly Point[]): Point {
  const mean = (along: (corner: Point) => number) =>
    Math.round(sumOf(outline, along) / outline.length);
  return { x: mean(({ x }) => x), y: mean(({ y }) => y) };
}
