/** Everything flat: the country, its waters, and the city's streets, squares and parks. */
import { type Colour, mix } from "../../../../core/colour.ts";
import type { CellTest } from "../../../../core/sight.ts";
import { element, group, path } from "../markup.ts";
import { filled, rectangle, stroked } from "../shapes.ts";
import { INK, type Survey } from "./survey.ts";
import { BUILT, NATURAL, traced } from "./tracing.ts";

const SURF = 0xd8f4f4;
const MOLTEN = 0xffc040;
/** The widths of the bands that follow a coast, out to sea. */
const RIPPLES = [64, 36, 16];

/** Water, paler toward its banks and ringed by ripples. Lava is brighter there instead. */
function waters(survey: Survey, kind: "sea" | "pond"): string {
  const outline = traced(survey.grid, survey.ground(kind), NATURAL, 0.42);
  if (outline === "") return "";
  const colour = survey.palette[kind];
  const shallows = survey.scene.tiles[kind].glow === undefined ? SURF : MOLTEN;
  const edge = (attributes: ReturnType<typeof stroked>) =>
    element("use", { href: `#${kind}`, ...attributes });
  const ripples = (kind === "sea" ? RIPPLES : [8]).flatMap((width, band) => [
    edge(stroked(mix(colour, shallows, 0.22 + band * 0.1), width + 1.6)),
    edge(stroked(mix(colour, shallows, 0.07 + band * 0.09), width)),
  ]);
  return (
    element("defs", {}, path(outline, { id: kind })) +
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

function city(survey: Survey): string {
  const { grid, palette, scene } = survey;
  const paved = (test: CellTest, colour: Colour, edge = stroked(INK, 0.6, 0.25)) =>
    path(traced(grid, test, BUILT, 0.45), { ...edge, ...filled(colour) });
  const isOutside = survey.ground("wild", "rough", "shore", "sea", "road", "field", "beacon");
  const isWall = survey.is("wall", "tower");
  const isInside: CellTest = (x, y) =>
    isWall(x, y) || (scene.quarterAt(x, y) !== undefined && !isOutside(x, y));
  const park = traced(grid, survey.ground("lawn", "flowers", "pond", "path"), BUILT, 0.4);
  const kerb = stroked(mix(scene.tiles.kerb.colour, INK, 0.2), 1.3);
  return [
    paved(isInside, palette.yard),
    path(park, filled(palette.lawn)),
    path(grid.area(survey.is("court")), { ...stroked(palette.court, 2), ...filled(palette.court) }),
    paved(survey.is("road"), palette.street, stroked(INK, 1, 0.6)),
    paved(survey.is("street", "alley", "path"), palette.street),
    paved(survey.is("avenue", "kerb", "gate"), palette.avenue, kerb),
    paved(survey.ground("square", "stall", "monument"), palette.square),
    waters(survey, "pond"),
  ].join("");
}

export function groundOf(survey: Survey): string {
  return group({ id: "country" }, country(survey)) + group({ id: "streets" }, city(survey));
}
