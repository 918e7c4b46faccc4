import { INDOOR_TILES, type IndoorKind } from "../../content/town/indoors/tiles.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import { cellsOf, type Point } from "../../core/geometry.ts";
import { finished, type Steps } from "../../core/gradual.ts";
import { Surface } from "../../core/surface.ts";
import type { Interior } from "../../world/town/types.ts";
import type { Light } from "../light.ts";
import { THEME } from "../theme.ts";
import { Dresser } from "./dresser.ts";
import type { Daub } from "./floors.ts";
import { paintHull } from "./hull.ts";
import { labelsOf } from "./labels.ts";
import { lightUp } from "./lighting.ts";
import { paintStreet, VERGE } from "./street.ts";

/** Floors are kept darker than what stands on them. */
const GAIN = { floor: 1.15, furniture: 1.6 };
/** Furniture keeps much of its own colour, so that it reads in a dark corner and beside a fire alike. */
const LIGHT_ON_FURNITURE = 0.5;
const FLAT: readonly IndoorKind[] = ["floor", "rug", "hull"];
const PLAQUE = 0.8;

/** Paints the inside of a building, without its people. Nothing in it moves, so it is baked once. */
export class InteriorPainter {
  private constructor(private readonly baked: Surface) {}

  static of(interior: Interior): InteriorPainter {
    return finished(InteriorPainter.making(interior));
  }

  static *making(interior: Interior): Steps<InteriorPainter> {
    return new InteriorPainter(yield* bakingInterior(interior));
  }

  /** `camera` is the cell of the map at the view's top left. */
  paint(view: Surface, camera: Point): void {
    const { width, height, cells } = this.baked;
    view.fill(THEME.space);
    view.part({ x: -camera.x - VERGE.x, y: -camera.y - VERGE.y, width, height }).paste(cells);
  }
}

/** The building and the street round it, a row at each step. */
function* bakingInterior(interior: Interior): Steps<Surface> {
  const { width, height } = interior.map;
  const dresser = new Dresser(interior);
  const baked = Surface.blank(width + 2 * VERGE.x, height + 2 * VERGE.y);
  yield* paintStreet(baked, dresser);
  yield* paintRooms(baked.part({ ...VERGE, width, height }), dresser);
  return baked;
}

function* paintRooms(map: Surface, dresser: Dresser): Steps {
  const lightAt = lightUp(dresser);
  for (let y = 0; y < map.height; y++) {
    yield;
    for (const cell of cellsOf({ x: 0, y, width: map.width, height: 1 })) {
      if (dresser.kindAt(cell) === "street") continue;
      const { glyph, ink, fill } = litDaub(dresser, cell, lightAt(cell));
      map.put(cell.x, cell.y, glyph, ink, fill);
    }
  }
  paintHull(map, dresser);
  const { line, fill } = dresser.style.wall;
  for (const { x, y, text } of labelsOf(dresser.interior))
    map.write(x, y, text, line, scale(fill, PLAQUE));
}

/** Walls stay dark, so that rooms and the doorways between them stand out. */
function litWall(daub: Daub, light: Light): Daub {
  return { ...daub, ink: light.shade(daub.ink, GAIN.furniture, 0) };
}

function litDaub(dresser: Dresser, cell: Point, light: Light): Daub {
  const kind = dresser.kindAt(cell);
  const { look } = INDOOR_TILES[kind];
  if (kind === "wall") return litWall(dresser.daubAt(cell), light);
  const daub = kind === "hull" ? dresser.groundAt(cell) : dresser.daubAt(cell);
  const onFloor = (colour: Colour) => light.shade(colour, GAIN.floor, 0);
  const raised = (colour: Colour) =>
    mix(colour, light.shade(colour, GAIN.furniture, 0), LIGHT_ON_FURNITURE);

  if (FLAT.includes(kind)) return { ...daub, ink: onFloor(daub.ink), fill: onFloor(daub.fill) };
  if (kind === "doorway") return { ...daub, ink: raised(daub.ink), fill: raised(daub.fill) };
  const ink = look.glow ? daub.ink : raised(daub.ink);
  if (look.fill === undefined) return { ...daub, ink, fill: onFloor(daub.fill) };
  // A flame has its own colour, but the table that a candle stands on does not.
  const isRadiant = look.glow && typeof look.fill === "number";
  return { ...daub, ink, fill: isRadiant ? daub.fill : raised(daub.fill) };
}
