/** The outside of a ship: its plates, in its people's livery, against the stars. */
import type { People } from "../../../../content/peoples.ts";
import { type Colour, mix, scale } from "../../../../core/colour.ts";
import { type Box, cellsOf, type Size } from "../../../../core/geometry.ts";
import { kindAt } from "../../../../world/derelict/deck.ts";
import type { Plate, Wreck } from "../../../../world/derelict/derelict.ts";
import { LIVERIES, type Livery } from "../../../derelict/liveries.ts";
import { speckle } from "../../../stars.ts";
import type { Grid } from "../grid.ts";
import { element, group, path } from "../markup.ts";
import { disc, filled, polygon, rectangle, stroked } from "../shapes.ts";
import { HOUSE } from "../style.ts";

/** A repeat of a people's plating, drawn in metres. */
interface Motif extends Size {
  draw(livery: Livery): string;
}

const NOZZLE = 0x465064;
const SEAM = 0x05070c;
const STARS = 220;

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
    path(rectangle(page), filled(HOUSE.space)) +
    path(stars(0.8, 1000, STARS), filled(HOUSE.dim, 0.7)) +
    path(stars(1.2, 2000, STARS / 5), filled(HOUSE.bright, 0.8))
  );
}

/** Centred on the keel, so that the two sides match. */
function platingPattern(people: People, { page, unit }: Grid): string {
  const livery = LIVERIES[people];
  const { width, height, draw } = MOTIFS[people];
  const patternTransform = `translate(0 ${page.height / 2}) scale(${unit})`;
  return element(
    "pattern",
    { id: "plating", width, height, patternUnits: "userSpaceOnUse", patternTransform },
    path(rectangle({ x: 0, y: 0, width, height }), filled(paintAt(livery, 2, 0))),
    draw(livery),
  );
}

/** A plate with a bevel: broad strokes along its edge, cut off at that edge. */
function plateOf(role: Plate["role"], outline: string, id: string, livery: Livery): string {
  const paint = livery.stripe({ along: 0, out: 1, side: 1, depth: 1 });
  if (role === "stripe")
    return path(outline, { ...filled(paint, 0.75), "clip-path": "url(#plates)" });
  const plain = { nozzle: NOZZLE, glass: livery.glass, body: undefined, fin: undefined }[role];
  const border = plain === undefined ? paintAt(livery, 2, 0) : scale(plain, 0.7);
  const trim = mix(paint, border, 0.35);
  return (
    path(outline, stroked(SEAM, 9, 0.5)) +
    element("clipPath", { id }, path(outline, {})) +
    group(
      { "clip-path": `url(#${id})` },
      path(outline, plain === undefined ? { fill: "url(#plating)" } : filled(plain)),
      plain === undefined ? path(outline, stroked(trim, 27)) : "",
      path(outline, stroked(border, plain === undefined ? 23 : 12)),
      role === "fin" ? path(outline, filled(SEAM, 0.22)) : "",
    ) +
    path(outline, stroked(mix(border, livery.gleam, 0.5), 1.6))
  );
}

export function hullOf(wreck: Wreck, grid: Grid): string {
  const livery = LIVERIES[wreck.people];
  const edgeOf = ({ outline }: Plate) => polygon(outline.map((corner) => grid.point(corner)));
  const plates = wreck.plates.map((plate, index) =>
    plateOf(plate.role, edgeOf(plate), `plate-${index}`, livery),
  );
  const paintable = wreck.plates
    .filter(({ role }) => role !== "stripe")
    .map((plate) => path(edgeOf(plate), {}));
  // A room that juts out beyond the plates has a casing of its own.
  const casing = grid.area((x, y) => kindAt(wreck.deck, x, y) !== "space");
  const metal = paintAt(livery, 2, 0);
  return group(
    { id: "hull", "stroke-linejoin": "round" },
    element("defs", {}, platingPattern(wreck.people, grid)),
    element("clipPath", { id: "plates" }, ...paintable),
    path(casing, stroked(mix(metal, livery.gleam, 0.5), 19)),
    path(casing, { ...stroked(metal, 16), ...filled(metal) }),
    ...plates,
  );
}
