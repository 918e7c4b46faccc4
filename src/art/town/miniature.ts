/** A city shrunk to fit a view, as a map: each quarter's roofs in its own colour. */
import { LANDMARKS } from "../../content/town/buildings.ts";
import { QUARTERS } from "../../content/town/quarters.ts";
import type { StreetKind } from "../../content/town/streets/tiles.ts";
import { blueOf, type Colour, greenOf, mix, redOf, rgb, scale } from "../../core/colour.ts";
import { cellsOf, type Point, type Size } from "../../core/geometry.ts";
import type { Steps } from "../../core/gradual.ts";
import { smoothstep } from "../../core/numbers.ts";
import { Pixels } from "../../core/pixels.ts";
import { isNameIn } from "../../core/tables.ts";
import { speckle } from "../noise.ts";
import { THEME } from "../theme.ts";
import type { Townscape } from "./townscape.ts";

/** A colour, and how hard it pulls on the pixel that it falls in: thin things must survive shrinking. */
interface Swatch {
  colour: Colour;
  weight: number;
}

const NIGHT = 0x0c101c;
const AVENUE = 0xe0c898;

/** The country fades into the panel over this many columns at the edge of the map. */
const FADE = 9;

export class Miniature {
  readonly pixels: Pixels;
  /** Cells of the city to one of the view. */
  private readonly shrink: number;
  private readonly margin: Point;

  private constructor(
    private readonly scape: Townscape,
    view: Size,
  ) {
    const { width, height } = scape.town.map;
    this.shrink = Math.max(width / view.width, height / view.height);
    this.margin = {
      x: (view.width - width / this.shrink) / 2,
      y: (view.height - height / this.shrink) / 2,
    };
    this.pixels = new Pixels(view.width, view.height * 2);
  }

  static *making(scape: Townscape, view: Size): Steps<Miniature> {
    const miniature = new Miniature(scape, view);
    const { pixels } = miniature;
    const swatches = yield* swatchesOf(scape);
    for (let y = 0; y < pixels.height; y++) {
      for (let x = 0; x < pixels.width; x++) pixels.set(x, y, miniature.blend(swatches, x, y));
      yield;
    }
    return miniature;
  }

  /** The cell of the view that shows a cell of the city. */
  locate({ x, y }: Point): Point {
    return {
      x: Math.floor((x + 0.5) / this.shrink + this.margin.x),
      y: Math.floor((y + 0.5) / this.shrink + this.margin.y),
    };
  }

  /** A pixel: the mean of the cells that it covers, by their area in it and their weight. */
  private blend(swatches: readonly Swatch[], x: number, y: number): Colour {
    const { width, height } = this.scape.town.map;
    const left = (x - this.margin.x) * this.shrink;
    const top = (y / 2 - this.margin.y) * this.shrink;
    const [right, bottom] = [left + this.shrink, top + this.shrink / 2];
    const sum = { red: 0, green: 0, blue: 0, weight: 0 };
    for (let row = Math.max(0, Math.floor(top)); row < Math.min(height, bottom); row++) {
      for (let column = Math.max(0, Math.floor(left)); column < Math.min(width, right); column++) {
        const { colour = 0, weight = 0 } = swatches[row * width + column] ?? {};
        const area =
          (Math.min(right, column + 1) - Math.max(left, column)) *
          (Math.min(bottom, row + 1) - Math.max(top, row));
        sum.red += redOf(colour) * weight * area;
        sum.green += greenOf(colour) * weight * area;
        sum.blue += blueOf(colour) * weight * area;
        sum.weight += weight * area;
      }
    }
    if (sum.weight === 0) return THEME.panel;
    const inland = Math.min(right, width - left, bottom * 2, (height - top) * 2);
    const mean = rgb(sum.red / sum.weight, sum.green / sum.weight, sum.blue / sum.weight);
    return mix(THEME.panel, mean, smoothstep(0, FADE, inland));
  }
}

function* swatchesOf(scape: Townscape): Steps<Swatch[]> {
  const { map, buildings } = scape.town;
  const legend = legendFor(scape);
  const groundAt = (x: number, y: number): Swatch => {
    const quarter = scape.quarterAt(x, y);
    const own = scape.kindAt(x, y);
    const kind = own === "tree" && !quarter ? "growth" : own;

    return (
      legend[kind] ?? { colour: mix(NIGHT, QUARTERS[quarter ?? "homes"].colour, 0.13), weight: 1.3 }
    );
  };
  const swatches: Swatch[] = [];
  for (let y = 0; y < map.height; y++) {
    for (let x = 0; x < map.width; x++) swatches.push(groundAt(x, y));
    yield;
  }
  for (const building of buildings) {
    const { kind, door } = building;
    const own = isNameIn(LANDMARKS, kind)
      ? LANDMARKS[kind]
      : QUARTERS[scape.quarterAt(door.x, door.y) ?? "homes"];
    const colour = mix(NIGHT, own.colour, 0.5 + 0.28 * speckle(door.x, door.y));
    const front = building.y + building.height - 1;
    for (const { x, y } of cellsOf(building)) {
      swatches[y * map.width + x] = {
        colour: y === front ? scale(colour, 0.7) : colour,
        weight: 1,
      };
    }
  }
  return swatches;
}

function legendFor({ tiles, masonry }: Townscape): Partial<Record<StreetKind, Swatch>> {
  const dim = (colour: Colour, share: number, weight = 1) => ({
    colour: mix(NIGHT, colour, share),
    weight,
  });
  const stone = mix(masonry.stone, 0xffffff, 0.3);
  return {
    wild: dim(tiles.wild.colour, 0.36),
    rough: dim(tiles.rough.colour, 0.42),
    boulder: dim(tiles.boulder.colour, 0.45),
    growth: dim(tiles.growth.colour, 0.34),
    sea: dim(tiles.sea.colour, 0.55),
    shore: dim(tiles.shore.colour, 0.6, 1.5),
    road: dim(AVENUE, 0.5, 2),
    avenue: dim(AVENUE, 0.68, 2),
    gate: dim(AVENUE, 1, 2),
    square: dim(AVENUE, 0.5),
    stall: dim(tiles.stall.colour, 0.8),
    monument: dim(tiles.monument.colour, 1, 2),
    lawn: dim(tiles.lawn.colour, 0.6),
    flowers: dim(tiles.lawn.colour, 0.7),
    tree: dim(tiles.tree.colour, 0.65),
    pond: dim(tiles.pond.colour, 0.95, 2),
    wall: dim(stone, 0.68, 3),
    tower: dim(stone, 1, 3),
    field: dim(tiles.field.colour, 0.9),
    beacon: dim(tiles.beacon.colour, 0.8, 2),
    ship: dim(0xffffff, 1, 1.5),
    airlock: dim(0xffffff, 1),
  };
}
