/** A city as a map, in the manner of an old town plan. */
import { PEOPLES } from "../../../../content/peoples.ts";
import { GROUNDS } from "../../../../content/terrains.ts";
import { grouped, withArticle } from "../../../../core/words.ts";
import type { Town } from "../../../../world/town/types.ts";
import type { Weather } from "../../../../world/town/weather.ts";
import { Townscape } from "../../../town/townscape.ts";
import type { ExportOptions } from "../../subject.ts";
import { Grid } from "../grid.ts";
import { group } from "../markup.ts";
import { pageOf } from "../page.ts";
import { scaleBar, scaleBarBox } from "../scale-bar.ts";
import { groundOf } from "./ground.ts";
import { keyOf } from "./key.ts";
import { namesOn } from "./names.ts";
import { roofsOf } from "./roofs.ts";
import { Survey } from "./survey.ts";
import { landingFieldOf, rampartsOf, thingsOf } from "./things.ts";

/** The width of a cell on the page. */
const UNIT = 5;
const DEFAULT_CELL_SIZE = 6;
const SCALE_METRES = 50;

function subtitleOf({ people, terrain, population }: Town): string {
  const world = `${withArticle(GROUNDS[terrain].name)} of ${grouped(population)} people`;
  return `${PEOPLES[people].name} city, on ${world}`;
}

/** A city keeps no secrets, so the players' map is the same. */
export function townSvg(town: Town, weather: Weather, options: ExportOptions): string {
  const { caption, cellSize = DEFAULT_CELL_SIZE } = options;
  const grid = new Grid(town.map, UNIT);
  const survey = new Survey(new Townscape(town, weather), grid);
  return pageOf({
    title: town.name,
    subtitle: subtitleOf(town),
    caption,
    accent: PEOPLES[town.people].colour,
    size: grid.page,
    scale: cellSize / UNIT,
    legend: keyOf(survey),
    draw: () =>
      group(
        { "stroke-linejoin": "round" },
        groundOf(survey),
        landingFieldOf(survey),
        thingsOf(survey),
        roofsOf(survey),
        rampartsOf(survey),
        namesOn(survey, [scaleBarBox(grid.page, UNIT, SCALE_METRES)]),
        scaleBar(grid.page, UNIT, SCALE_METRES),
      ),
  });
}
