/** What stands in and about a city, but for its buildings. */
import { CROWN } from "../../../../content/town/streets/lands.ts";
import { PARKED_SHIP } from "../../../../content/town/streets/ship.ts";
import type { StreetKind } from "../../../../content/town/streets/tiles.ts";
import { type Colour, mix } from "../../../../core/colour.ts";
import {
  type Box,
  EIGHT_WAYS,
  inset,
  ORIGIN,
  type Point,
  plus,
} from "../../../../core/geometry.ts";
import type { CellTest } from "../../../../core/sight.ts";
import { speckle } from "../../../noise.ts";
import { centredBox, middleOf } from "../../boxes.ts";
import { element, group, path, use } from "../markup.ts";
import { filled, movedTo, stroked } from "../paints.ts";
import { disc, rectangle, rounded } from "../shapes.ts";
import { crescent } from "./roofs.ts";
import { INK, type Survey } from "./survey.ts";
import { BUILT, NARROW, NATURAL, traced } from "./tracing.ts";

/** How thick a gate is drawn, and how far it runs on into the wall at its ends. */
const GATE = 9;
const JAMBS = 20;
/** How many of its eight neighbours make a plant part of a thicket. */
const CROWDED = 4;
const PAD_PAINT = 0xe0c060;
/** The radius of each thing that is drawn as a dot. */
const SPECKS: readonly (readonly [StreetKind, number])[] = [
  ["flowers", 1.2],
  ["growth", 2.8],
  ["shrub", 2.6],
  ["crates", 1.8],
  ["lamp", 1.4],
  ["statue", 2.6],
  ["beacon", 2.2],
];

const inked = (colour: Colour, width = 0.8) => ({ ...stroked(INK, width), ...filled(colour) });

/** Something round and shaded: a tree's crown, or a rock. */
export function ball(colour: Colour, radius: number): string {
  return (
    path(disc({ x: 1.8, y: 1.5 }, radius), filled(INK, 0.25)) +
    path(disc(ORIGIN, radius), { ...stroked(mix(colour, INK, 0.7), 0.8), ...filled(colour) }) +
    path(crescent(ORIGIN, radius), filled(INK, 0.22))
  );
}

/** One ball for each box, as wide as it is, and a little out of line. */
function balls(id: string, colour: Colour, boxes: readonly Box[]): string {
  const sizes = Map.groupBy(boxes, ({ width, height }) => Math.min(width, height + 4));
  const layers = [...sizes]
    .sort(([a], [b]) => a - b)
    .map(([size, alike]) => {
      const name = `${id}-${size}`;
      const uses = alike.map((box) => {
        const stray = (salt: number) => Math.round(speckle(box.x + salt, box.y) * 4 - 2);
        const at = plus(middleOf(box), { x: stray(0), y: stray(1) });
        return use(name, { ...at });
      });
      return element("defs", {}, group({ id: name }, ball(colour, size / 2 + 1.5))) + uses.join("");
    });
  return layers.join("");
}

/** Where wild growth is so thick that it makes one canopy. */
function thicketIn(survey: Survey): CellTest {
  const isGrowth = survey.is("growth");
  return (x, y) =>
    isGrowth(x, y) && EIGHT_WAYS.filter((way) => isGrowth(x + way.x, y + way.y)).length >= CROWDED;
}

export function thingsOf(survey: Survey): string {
  const { grid, scape } = survey;
  const { tiles, masonry } = scape;
  const isThicket = thicketIn(survey);
  const specks = SPECKS.map(([kind, radius]) => {
    const alone = grid.cells(survey.is(kind)).filter(({ x, y }) => !isThicket(x, y));
    const dots = alone.map((cell) => disc(grid.middle(cell), radius));
    return path(dots.join(""), inked(tiles[kind].colour, kind === "flowers" ? 0 : 0.5));
  });
  const stalls = survey.clumps("stall").map((box) => rectangle(inset(box, 0.5, 1)));
  const monuments = survey.clumps("monument");
  const rings = (share: number) =>
    monuments.map((box) => disc(middleOf(box), (Math.min(box.width, box.height) / 2) * share));
  return group(
    { id: "things" },
    path(traced(grid, isThicket, NATURAL, 0.3), inked(mix(tiles.growth.colour, INK, 0.25))),
    balls("thicket", tiles.growth.colour, grid.blocks(isThicket, CROWN)),
    ...specks,
    path(stalls.join(""), inked(tiles.stall.colour)),
    path(rings(1).join(""), inked(masonry.stone)),
    path(rings(0.68).join(""), inked(tiles.monument.colour, 0.6)),
    balls("boulder", tiles.boulder.colour, grid.blocks(survey.is("boulder"), CROWN)),
    balls("tree", tiles.tree.colour, grid.blocks(survey.is("tree"), CROWN)),
  );
}

export function tower({ palette }: Survey, at: Point, radius: number): string {
  const battlements = { ...stroked(INK, radius / 6, 0.6), "stroke-dasharray": radius / 5 };
  return (
    path(disc(at, radius), inked(palette.tower, 1.5)) +
    path(disc(at, radius * 0.84), battlements) +
    path(disc(at, radius * 0.62), inked(palette.wall))
  );
}

export function gateway({ scape }: Survey, box: Box): string {
  const bars = { ...stroked(INK, 2, 0.6), "stroke-dasharray": 2 };
  return (
    path(rectangle(box), inked(scape.tiles.gate.colour, 1.2)) + path(rectangle(inset(box, 2)), bars)
  );
}

export function rampartsOf(survey: Survey): string {
  const { grid, palette } = survey;
  const wall = traced(grid, survey.is("wall", "tower"), NARROW);
  const towers = survey.clumps("tower").map((box) => ({
    at: middleOf(box),
    radius: Math.min(box.width, box.height) / 2,
  }));
  const mass = wall + towers.map(({ at, radius }) => disc(at, radius)).join("");
  const gates = survey.clumps("gate").map((box) => {
    const isAcross = box.width > box.height;
    const [width, height] = isAcross ? [box.width + JAMBS, GATE] : [GATE, box.height + JAMBS];
    return gateway(survey, centredBox(middleOf(box), width, height));
  });
  return group(
    { id: "walls" },
    path(mass, { ...movedTo({ x: 4, y: 3.5 }), ...filled(INK, 0.32) }),
    ...gates,
    path(wall, inked(palette.wall, 1.5)),
    ...towers.map(({ at, radius }) => tower(survey, at, radius)),
  );
}

/** A ship seen from above, nose to the east, 23 by 13 about its middle. */
export function parkedShip(): string {
  const { l: hull = INK, R: fins = INK, c: canopy = INK, s: shade = INK } = PARKED_SHIP.inks;
  const outline = "M11.5 0L4-2.5-8-4.5-10-2v4l2 2.5L4 2.5z";
  return (
    path("M-11.5-6.5h3l4 3v7l-4 3h-3l3-4v-5z", inked(fins, 0.2)) +
    path(outline, inked(hull, 0.2)) +
    path("M11.5 0H-10v2l2 2.5L4 2.5z", filled(shade, 0.5)) +
    path("M6 0L4-1.2H1v2.4h3z", inked(canopy, 0.15))
  );
}

export function landingFieldOf(survey: Survey): string {
  const { grid, palette, scape } = survey;
  const field = traced(grid, survey.is("field", "beacon", "ship", "airlock"), BUILT, 0.4);
  const berths = survey.clumps("ship").map((box) => {
    const { transform } = movedTo(middleOf(box));
    return (
      path(rounded(inset(box, -6, (box.height - box.width) / 2 - 6), box.width), {
        ...stroked(PAD_PAINT, 2, 0.8),
        "stroke-dasharray": "10 6",
      }) + group({ transform: `${transform} scale(${grid.unit})` }, parkedShip())
    );
  });
  const airlock = disc(grid.middle(scape.town.airlock), 3);
  return group(
    { id: "landing-field" },
    path(field, inked(palette.field, 1.2)),
    ...berths,
    path(airlock, inked(scape.tiles.airlock.colour)),
  );
}
