/** A derelict as a deck plan within its hull. */
import { dangerOf, MAX_DANGER } from "../../../../content/dangers.ts";
import { HULLS } from "../../../../content/hulls.ts";
import { PEOPLES } from "../../../../content/peoples.ts";
import { inset } from "../../../../core/geometry.ts";
import type { Derelict } from "../../../../world/derelict/derelict.ts";
import type { ExportOptions } from "../../subject.ts";
import { Grid } from "../grid.ts";
import { pageOf } from "../page.ts";
import { placed } from "../paints.ts";
import { scaleBar } from "../scale-bar.ts";
import { Furniture } from "./furniture.ts";
import { hullOf, starfield } from "./hull.ts";
import { namesOn } from "./names.ts";
import { STRUCTURE_LEGEND, Structure } from "./structure.ts";
import { tokenLegend, tokensOn } from "./tokens.ts";

/** The width of a cell on the page, and in pixels unless another is asked for. */
const CELL = 16;
/** Of space, round the deck: a hull may reach its very edge. */
const MARGIN = 2 * CELL;
const SCALE_METRES = 10;

function subtitleOf({ people, hull, danger }: Derelict, isForPlayers: boolean): string {
  const build = `${PEOPLES[people].name} ${HULLS[hull].name}`;
  if (isForPlayers) return build;
  return `${build} · ${dangerOf(danger).name} (danger ${danger} of ${MAX_DANGER})`;
}

export function shipSvg(derelict: Derelict, options: ExportOptions): string {
  const { caption, cellSize = CELL, isForPlayers } = options;
  const grid = new Grid(derelict.deck, CELL);
  const view = inset(grid.page, -MARGIN);
  const structure = new Structure(derelict.deck, grid);
  const furniture = new Furniture(derelict.deck, grid);
  return pageOf({
    title: derelict.name,
    subtitle: subtitleOf(derelict, isForPlayers),
    caption,
    accent: PEOPLES[derelict.people].colour,
    size: view,
    scale: cellSize / CELL,
    legend: [
      ...(isForPlayers ? [] : tokenLegend(derelict)),
      { heading: "Aboard", entries: [...STRUCTURE_LEGEND, ...furniture.legend()] },
    ],
    draw: () =>
      placed(
        { x: MARGIN, y: MARGIN },
        starfield(view),
        hullOf(derelict, grid),
        structure.floors(furniture.glows()),
        structure.walls(),
        furniture.draw(),
        namesOn(derelict, grid),
        isForPlayers ? "" : tokensOn(derelict, grid),
        scaleBar(view, CELL, SCALE_METRES),
      ),
  });
}
