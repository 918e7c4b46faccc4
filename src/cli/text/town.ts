import { paintTownPlan } from "../../art/town/plan.ts";
import { GROUNDS } from "../../content/terrains.ts";
import { BUILDINGS, LANDMARKS } from "../../content/town/buildings.ts";
import { QUARTERS } from "../../content/town/quarters.ts";
import type { Point } from "../../core/geometry.ts";
import { sumOf } from "../../core/numbers.ts";
import { type Line, span } from "../../core/spans.ts";
import { counted, grouped, withArticle } from "../../core/words.ts";
import { sampleInteriors, type TownQuery } from "../../records/town.ts";
import type { Place, StarSystem } from "../../world/space/types.ts";
import { type Landmark, landmarksOf } from "../../world/town/landmarks.ts";
import { legendOf } from "../../world/town/streets.ts";
import { townOf } from "../../world/town/town.ts";
import type { Quarter, Town } from "../../world/town/types.ts";
import { type Weather, weatherOf } from "../../world/town/weather.ts";
import type { Style } from "../source.ts";
import { drawnLegend } from "./drawn-legend.ts";
import { interiorSheet } from "./interior.ts";
import { cellText, DOT, headline, peopleName, plain, section } from "./page.ts";
import { pictureLines } from "./picture.ts";
import { type Table, tableLines } from "./table.ts";

const NAME_WIDTH = 24;

const LANDMARKS_TABLE: Table<Landmark> = {
  columns: [
    {
      heading: "kind",
      width: 10,
      cell: ({ kind }) => [span(BUILDINGS[kind].name, LANDMARKS[kind].colour)],
    },
    { heading: "name", width: NAME_WIDTH, cell: ({ name }) => plain(name) },
    { heading: "quarter", width: NAME_WIDTH, cell: ({ quarter }) => plain(quarter) },
    { heading: "door", width: 7, cell: ({ door }) => plain(cellText(door)) },
  ],
};

export function* townSheet(
  system: StarSystem,
  place: Place,
  { day, inside }: TownQuery,
  style: Style,
): Iterable<Line> {
  const town = townOf(system, place);
  const weather = weatherOf(system, place, day);
  const picture = paintTownPlan(town, weather, { plain: !style.isColoured });
  const source = `${place.id} in system ${system.n} of seed ${system.seed}, on day ${day}`;
  yield headline(town.name, source);
  yield* summary(town, place, weather);
  yield [];
  yield* pictureLines(picture, style);
  yield* section("Legend", "", drawnLegend(picture, tileNamer(town), style));
  const buildings = counted(town.buildings.length, "building");
  yield* section("Quarters", buildings, tableLines(quartersTable(town), town.quarters));
  const ways = `you land at ${cellText(town.landing)}; gates at ${town.gates.map(cellText).join(" ")}`;
  yield* section("Landmarks", ways, tableLines(LANDMARKS_TABLE, landmarksOf(town)));
  if (!inside) return;
  for (const interior of sampleInteriors(town)) yield* interiorSheet(interior, style);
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
  return [[...peopleName(people), DOT, ...plain(world)], plain(weatherText(weather))];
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
  };
}

function middleOf(outline: readonly Point[]): Point {
  const mean = (along: (corner: Point) => number) =>
    Math.round(sumOf(outline, along) / outline.length);
  return { x: mean(({ x }) => x), y: mean(({ y }) => y) };
}
