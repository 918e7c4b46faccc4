/** Everything flat: the country, its waters, and the city's streets, squares and parks. */
import { QUARTERS, type QuarterKind } from "../../../../content/town/quarters.ts";
import { type Colour, mix } from "../../../../core/colour.ts";

import type { CellTest } from "../../../../core/sight.ts";
import { defined, element, group, path, use } from "../markup.ts";
import { filled, stroked } from "../paints.ts";
import { polygon, rectangle } from "../shapes.ts";
import { INK, type Survey } from "./survey.ts";
import { BUILT, NARROW, NATURAL, traced } from "./tracing.ts";

const SURF = 0xd8f4f4;
const MOLTEN = 0xffc040;
/** The widths of the bands that follow a bank. */
const RIPPLES = { sea: [64, 36, 16], pond: [8] };

/** Water, paler toward its banks and ringed by ripples. Lava is brighter there instead. */
function waters(survey: Survey, kind: "sea" | "pond"): string {
  const outline = traced(survey.grid, survey.ground(kind), NATURAL, 0.42);
  if (outline === "") return "";
  const colour = survey.palette[kind];
  const shallows = survey.scape.tiles[kind].glow === undefined ? SURF : MOLTEN;
  const edge = (attributes: ReturnType<typeof stroked>) => use(kind, attributes);
  const bands = kind === "pond" && survey.scape.hasSolidPonds ? [] : RIPPLES[kind];
  const ripples = bands.flatMap((width, band) => [
    edge(stroked(mix(colour, shallows, 0.22 + band * 0.1), width + 1.6)),
    edge(stroked(mix(colour, shallows, 0.07 + band * 0.09), width)),
  ]);
  return (
    defined(kind, outline) +
    element("clipPath", { id: `${kind}-bed` }, edge({})) +
    group({ "clip-path": `url(#${kind}-bed)` }, edge(filled(colour)), ...ripples) +
    edge(stroked(INK, 1.2, 0.75))
  );
}

function country(survey: Survey): string {
  const { grid, palette } = survey;
  const rough = traced(grid, survey.ground("rough"), NATURAL);
  const shore = traced(grid, survey.ground("shore", "sea"), NATURAL);
  return (
    path(rectangle(grid.page), filled(palette.wild)) +
    path(rough, { ...stroked(INK, 0.7, 0.14), ...filled(palette.rough) }) +
    path(shore, filled(palette.shore)) +
    waters(survey, "sea")
  );
}

/** The ground between a quarter's houses has a wash of its colour. */
export function yardOf({ palette }: Survey, kind: QuarterKind): Colour {
  return mix(palette.yard, QUARTERS[kind].colour, 0.35);
}

function city(survey: Survey): string {
  const { grid, palette, scape } = survey;
  const paved = (test: CellTest, colour: Colour, edge = stroked(INK, 0.6, 0.25)) =>
    path(traced(grid, test, BUILT, 0.45), { ...edge, ...filled(colour) });
  const wards = scape.town.quarters.map(({ kind, outline }) => {
    const colour = yardOf(survey, kind);
    const ward = polygon(outline.map((corner) => grid.middle(corner)));
    return path(ward, { ...stroked(colour, 2), ...filled(colour) });
  });
  const isPaved = survey.is("street", "alley", "avenue", "kerb", "square");
  const isWall = survey.is("wall");
  // Streets run on under the wall's inner half, so that no gap shows between them.
  const isStreet: CellTest = (x, y) =>
    isPaved(x, y) || (isWall(x, y) && scape.quarterAt(x, y) !== undefined);
  const squares = ["square", "stall", "monument"] as const;
  const isThoroughfare = survey.is("road", "avenue", "kerb", "gate", "field", ...squares);
  const park = traced(grid, survey.ground("lawn", "flowers", "pond", "path"), BUILT, 0.4);
  const kerb = stroked(mix(scape.tiles.kerb.colour, INK, 0.2), 1.3);
  return [
    ...wards,
    path(park, filled(palette.lawn)),
    path(grid.area(survey.is("court")), { ...stroked(palette.court, 2), ...filled(palette.court) }),

    path(traced(grid, survey.is("path"), NARROW, 0.26), filled(palette.street)),
    paved(isStreet, palette.street),
    paved(isThoroughfare, palette.avenue, kerb),
    path(traced(grid, survey.ground(...squares), BUILT, 0.75), filled(palette.square)),

    waters(survey, "pond"),
  ].join("");
}

export function groundOf(survey: Survey): string {
  return group({ id: "country" }, country(survey)) + group({ id: "streets" }, city(survey));
}
