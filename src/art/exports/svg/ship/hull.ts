/** The outside of a ship: its plates, in its people's livery, against the stars. */
import type { People } from "../../../../content/peoples.ts";
import { type Colour, mix, scale } from "../../../../core/colour.ts";
import { type Box, cellsOf, type Size } from "../../../../core/geometry.ts";
import { kindAt } from "../../../../world/derelict/deck.ts";
import type { Plate, Wreck } from "../../../../world/derelict/derelict.ts";
import { LIVERIES, type Livery } from "../../../derelict/liveries.ts";
import { speckle } from "../../../noise.ts";
import { THEME } from "../../../theme.ts";
import type { Grid } from "../grid.ts";
import { defined, element, group, path, use } from "../markup.ts";
import { filled, stroked } from "../paints.ts";
import { disc, polygon, rectangle } from "../shapes.ts";

/** One repeat of a pattern, drawn in metres. */
interface Motif extends Size {
  draw(livery: Livery): string;
}

type Covering = "plating" | "nozzle" | "glass";

const NOZZLE = 0x465064;
const SEAM = 0x05070c;
const STARS = 220;
/** A plate may be a ring. */
const HOLLOW = { "fill-rule": "evenodd", "clip-rule": "evenodd" };

const paintAt = (livery: Livery, along: number, out: number, depth = 9): Colour =>
  livery.plating({ along, out, side: 1, depth });

const MOTIFS: Record<People, Motif> = {
  qaari: {
    width: 6,
    height: 7,
    draw: (livery) => path("M3 1l2.5 2.5L3 6 .5 3.5z", stroked(paintAt(livery, 0, 0, 2), 0.3)),
  },
  cant: {
    width: 4,
    height: 1.5,
    draw: (livery) =>
      path("M0 0h.8v1.5H0z", filled(paintAt(livery, 0, 1))) +
      path("M.8 0h.3v1.5H.8z", filled(paintAt(livery, 1, 1))) +
      path(disc({ x: 0.4, y: 0.75 }, 0.14), filled(livery.gleam, 0.4)),
  },
  "high-house": {
    width: 12,
    height: 12,
    draw: (livery) => path("M0 0h6l6 6-6 6H0l6-6z", filled(paintAt(livery, 12, 0))),
  },
  drift: {
    width: 35,
    height: 20,
    draw: (livery) =>
      cellsOf({ x: -1, y: 0, width: 6, height: 5 })
        .map(({ x, y }) => {
          const patch = { x: x * 7 + ((y * 3) % 7), y: y * 4, width: 7, height: 4 };
          const colour = paintAt(livery, ((x + 5) % 5) * 7, patch.y);
          return path(rectangle(patch), { ...stroked(SEAM, 0.08, 0.6), ...filled(colour) });
        })
        .join(""),
  },
};

export function starfield(page: Box): string {
  const stars = (radius: number, salt: number, count: number) =>
    Array.from({ length: count }, (_, star) => {
      const x = page.x + Math.round(speckle(star, salt) * page.width);
      return disc({ x, y: page.y + Math.round(speckle(salt, star) * page.height) }, radius);
    }).join("");
  return (
    path(rectangle(page), filled(THEME.space)) +
    path(stars(0.8, 1000, STARS), filled(THEME.label, 0.7)) +
    path(stars(1.2, 2000, STARS / 5), filled(THEME.bright, 0.8))
  );
}

/** What each sort of plate is covered in. A pattern starts from the keel. */
function coveringsOf(people: People): Record<Covering, Motif & { colour: Colour }> {
  const livery = LIVERIES[people];
  const { glass } = livery;
  const ribs = path("M0 0h.5v1H0z", filled(scale(NOZZLE, 0.7)));
  const panes = path("M0 0h2v3H0z", stroked(scale(glass, 0.55), 0.2));
  return {
    plating: { ...MOTIFS[people], colour: paintAt(livery, 2, 0) },
    nozzle: { width: 1, height: 1, colour: NOZZLE, draw: () => ribs },
    glass: { width: 2, height: 3, colour: glass, draw: () => panes },
  };
}

function patternsOf(people: People, { page, unit }: Grid): string[] {
  const patternTransform = `translate(0 ${page.height / 2}) scale(${unit})`;
  return Object.entries(coveringsOf(people)).map(([id, { width, height, colour, draw }]) =>
    element(
      "pattern",
      { id, width, height, patternUnits: "userSpaceOnUse", patternTransform },
      path(rectangle({ x: 0, y: 0, width, height }), filled(colour)),
      draw(LIVERIES[people]),
    ),
  );
}

/** A plate with a border: broad strokes along its edge, cut off at that edge. */
function plateOf(role: Plate["role"], id: string, people: People): string {
  const livery = LIVERIES[people];
  const paint = livery.stripe({ along: 0, out: 1, side: 1, depth: 1 });
  if (role === "stripe") return use(id, { ...filled(paint, 0.75), "clip-path": "url(#plates)" });
  const covering = role === "body" || role === "fin" ? "plating" : role;
  const { colour } = coveringsOf(people)[covering];
  const border = group(
    { "clip-path": `url(#${id}-edge)` },
    use(id, stroked(mix(paint, colour, 0.35), 27)),
    use(id, stroked(colour, 23)),
  );
  return [
    use(id, { ...stroked(SEAM, 9, 0.5), fill: `url(#${covering})` }),
    covering === "plating" ? element("clipPath", { id: `${id}-edge` }, use(id, {})) + border : "",
    use(id, {
      ...stroked(mix(colour, livery.gleam, 0.55), 1.8),
      ...(role === "fin" && filled(SEAM, 0.22)),
    }),
  ].join("");
}

export function hullOf({ people, plates, deck }: Wreck, grid: Grid): string {
  const livery = LIVERIES[people];
  const named = plates.map((plate, index) => ({ ...plate, id: `plate-${index}` }));
  const paintable = named.filter(({ role }) => role !== "stripe");
  const metal = paintAt(livery, 2, 0);
  return group(
    { id: "hull", "stroke-linejoin": "round", ...HOLLOW },
    element("defs", {}, ...patternsOf(people, grid)),
    ...named.map(({ id, outline }) =>
      defined(id, polygon(outline.map((corner) => grid.point(corner)))),
    ),
    element("clipPath", { id: "plates" }, ...paintable.map(({ id }) => use(id, {}))),
    // A room that juts out beyond the plates has a casing of its own.
    defined(
      "casing",
      grid.area((x, y) => kindAt(deck, x, y) !== "space"),
    ),
    use("casing", stroked(mix(metal, livery.gleam, 0.5), 19)),
    use("casing", { ...stroked(metal, 16), ...filled(metal) }),
    ...named.map(({ role, id }) => plateOf(role, id, people)),
  );
}
