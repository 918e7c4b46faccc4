import { DART_SIZE } from "../../content/dart/plan.ts";
import { PEOPLES, type People } from "../../content/peoples.ts";
import type { Box, Point, Size } from "../../core/geometry.ts";
import { finished, Gradual, type Steps } from "../../core/gradual.ts";
import { Pixels } from "../../core/pixels.ts";
import type { Surface } from "../../core/surface.ts";
import type { Berth } from "../../game/aboard/berth.ts";
import { paintStarsBehind } from "../stars.ts";
import { exhaust, walkway, wreckAstern } from "./astern.ts";
import { paintCabins } from "./cabins.ts";
import { bakingDart, paintName } from "./hull.ts";
import type { Belongings } from "./looks.ts";
import { groundUnder, portBelow, type Shader } from "./outside.ts";

/** The ship and all round it, with the cell of the ship's map that is at its top left. */
interface Exterior {
  pixels: Pixels;
  corner: Point;
}

/** The ship where it is and where it would land. Each is baked again if the window changes size. */
const exteriors = new Gradual<Exterior>(2);

/** Paints your own ship where it lies, cut away to show the deck. */
export class DartPainter {
  constructor(
    private readonly berth: Berth,
    private readonly people: People,
  ) {}

  /** `camera` is the cell of the ship's map at the view's top left. */
  paint(view: Surface, camera: Point, belongings: Belongings, you: Point): void {
    const { pixels, corner } = finished(this.prepare(view, camera));
    paintStarsBehind(view, camera);
    pixels.drawOn(view, corner.x - camera.x, corner.y - camera.y);
    const map = view.part({ x: -camera.x, y: -camera.y, ...DART_SIZE });
    paintName(map, belongings.captain.ship);
    paintCabins(map, belongings, you);
  }

  /** The slow part of `paint`, as work ahead. */
  prepare(view: Size, camera: Point): Steps<Exterior> {
    const { berth, people } = this;
    const { system, place, day, state, wreck } = berth;
    const box = {
      x: Math.min(0, camera.x),
      y: Math.min(0, camera.y),
      width: Math.max(view.width, DART_SIZE.width),
      height: Math.max(view.height, DART_SIZE.height),
    };
    const key = JSON.stringify([system.seed, system.n, place, day, state, wreck, people, box]);
    return exteriors.prepare(key, () => bakingExterior(berth, people, box));
  }
}

/** `box` is in cells of the ship's map. */
function* bakingExterior(berth: Berth, people: People, box: Box): Steps<Exterior> {
  const hull = yield* bakingDart(PEOPLES[people].colour);
  const layers: Shader[] = [(x, y) => hull.get(x, y), ...(yield* layersUnder(berth, hull))];
  const pixels = new Pixels(box.width, box.height * 2);
  const bakeRow = (y: number) => {
    for (let x = 0; x < pixels.width; x++) {
      const colour = topmost(layers, x + box.x, y + box.y * 2);
      if (colour !== undefined) pixels.set(x, y, colour);
    }
  };
  for (let y = 0; y < pixels.height; y++) yield bakeRow(y);
  return { pixels, corner: box };
}

function topmost(layers: readonly Shader[], x: number, y: number): ReturnType<Shader> {
  for (const layer of layers) {
    const colour = layer(x, y);
    if (colour !== undefined) return colour;
  }
  return undefined;
}

/** From the top down. */
function* layersUnder(berth: Berth, hull: Pixels): Steps<Shader[]> {
  if (berth.state === "inSpace") {
    const alongside = berth.wreck ? [walkway, wreckAstern(berth.wreck)] : [];
    return [...alongside, exhaust, yield* portBelow(berth)];
  }
  const ground = groundUnder(berth, hull);
  return berth.state === "inClouds" ? [ground] : [walkway, ground];
}
