import { DART_SIZE } from "../../content/dart/plan.ts";
import { PEOPLES, type People } from "../../content/peoples.ts";
import { cellsOf, type Point, type Size } from "../../core/geometry.ts";
import { Pixels } from "../../core/pixels.ts";
import type { Surface } from "../../core/surface.ts";
import type { Berth } from "../../game/aboard/berth.ts";
import { paintStars } from "../stars.ts";
import { exhaust, walkway, wreckAstern } from "./astern.ts";
import { paintCabins } from "./cabins.ts";
import { bakeDart, paintName } from "./hull.ts";
import type { Belongings } from "./looks.ts";
import { groundUnder, portBelow, type Shader } from "./outside.ts";

/** The stars move one cell for this many of the camera's. */
const PARALLAX = 4;

/** The ship and all round it, with the cell of the ship's map that is at its top left. */
interface Exterior {
  pixels: Pixels;
  corner: Point;
}

/** Paints your own ship where it lies, cut away to show the deck. */
export class DartPainter {
  private readonly layers: Shader[];
  private exterior: Exterior | undefined;

  constructor(berth: Berth, people: People) {
    const hull = bakeDart(PEOPLES[people].colour);
    this.layers = [(x, y) => hull.get(x, y), ...layersUnder(berth, hull)];
  }

  /** `camera` is the cell of the ship's map at the view's top left. */
  paint(view: Surface, camera: Point, belongings: Belongings, you: Point): void {
    const { pixels, corner } = this.exteriorFor(view, camera);
    paintStars(view, { x: Math.floor(camera.x / PARALLAX), y: Math.floor(camera.y / PARALLAX) });
    pixels.drawOn(view, corner.x - camera.x, corner.y - camera.y);
    const map = view.part({ x: -camera.x, y: -camera.y, ...DART_SIZE });
    paintName(map, belongings.captain.ship);
    paintCabins(map, belongings, you);
  }

  /** Baked again only if the window changes size. */
  private exteriorFor(view: Size, camera: Point): Exterior {
    const width = Math.max(view.width, DART_SIZE.width);
    const height = Math.max(view.height, DART_SIZE.height) * 2;
    const { exterior } = this;
    if (exterior?.pixels.width === width && exterior.pixels.height === height) return exterior;

    const corner = { x: Math.min(0, camera.x), y: Math.min(0, camera.y) };
    const pixels = new Pixels(width, height);
    for (const { x, y } of cellsOf({ x: 0, y: 0, width, height })) {
      const colour = this.topmost(x + corner.x, y + corner.y * 2);
      if (colour !== undefined) pixels.set(x, y, colour);
    }
    this.exterior = { pixels, corner };
    return this.exterior;
  }

  private topmost(x: number, y: number): ReturnType<Shader> {
    for (const layer of this.layers) {
      const colour = layer(x, y);
      if (colour !== undefined) return colour;
    }
    return undefined;
  }
}

/** From the top down. */
function layersUnder(berth: Berth, hull: Pixels): Shader[] {
  if (berth.state === "inSpace") {
    const alongside = berth.wreck ? [walkway, wreckAstern(berth.wreck)] : [];
    return [...alongside, exhaust, portBelow(berth)];
  }
  const ground = groundUnder(berth, hull);
  return berth.state === "inClouds" ? [ground] : [walkway, ground];
}
