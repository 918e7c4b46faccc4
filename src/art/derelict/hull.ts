import { TILES } from "../../content/tiles.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import { cellsOf, inset, type Point } from "../../core/geometry.ts";
import { finished, Gradual, type Steps } from "../../core/gradual.ts";
import { smoothstep, sumOf } from "../../core/numbers.ts";
import { Pixels } from "../../core/pixels.ts";
import { kindAt } from "../../world/derelict/deck.ts";
import type { Plate, Wreck } from "../../world/derelict/derelict.ts";
import { speckle } from "../noise.ts";
import { fittingsOver } from "./fittings.ts";
import { LIVERIES, type Livery, type Spot } from "./liveries.ts";
import { Stencil } from "./stencil.ts";

/** What everything fades to, away from the starlight. */
const NIGHT = 0x0b101c;
const NOZZLE = 0x465064;
const SOOT = 0x07070a;
/** How far plating fades over the rooms, where the deck plan has to be read against it. */
const INTERIOR_FADE = 0.3;
const STRIPE_COVER = 0.6;
/** How many burns are aimed at the picture. Those that miss the hull are lost. */
const SCARS = 8;
const SCAR_LENGTH = 4;
/** A run of a deck's row that has no space in it. */
const ABOARD = new RegExp(`[^${TILES.space.code}]+`, "g");
const PANEL = { length: 12, breadth: 7 };

const hulls = new Gradual<Pixels>(1);

/** The outside of a wreck, two pixels to each cell of its deck. */
export function bakeHull(wreck: Wreck): Pixels {
  return finished(bakingHull(wreck));
}

/** The same, as work ahead. It is shared between callers, so leave it as it is. */
export function prepareHull(wreck: Wreck): Steps<Pixels> {
  const { name, people, deck, rooms, plates } = wreck;
  const key = JSON.stringify([name, people, deck, rooms, plates]);
  return hulls.prepare(key, () => bakingHull(wreck));
}

function* bakingHull(wreck: Wreck): Steps<Pixels> {
  const { deck, rooms } = wreck;
  const bridge = rooms.find(({ kind }) => kind === "bridge");
  const keel = bridge ? 2 * bridge.y + bridge.height : deck.height;
  const pixels = new Pixels(deck.width, deck.height * 2);
  const hull = new HullPicture(pixels, LIVERIES[wreck.people], keel);

  hull.lay("fin", roomStencil(wreck, 1));
  for (const { role, outline } of platesOf(wreck)) {
    yield;
    hull.lay(role, new Stencil(pixels).addOutline(outline));
  }
  yield;
  hull.fade(roomStencil(wreck, 0));
  hull.weather(sumOf([...wreck.name], (letter) => letter.charCodeAt(0)));
  for (const { x, y } of cellsOf({ x: 0, y: 0, ...deck })) {
    if (kindAt(deck, x, y) === "breach") hull.scorch({ x, y: y * 2 + 0.5 }, 3);
  }
  return pixels;
}

/** The pixels that `bakeHull` would colour, at a fraction of its cost. */
export function hullShape(wreck: Wreck): Stencil {
  const shape = roomStencil(wreck, 1);
  for (const { role, outline } of platesOf(wreck)) {
    if (role !== "stripe") shape.addOutline(outline);
  }
  return shape;
}

/** In the order that they are laid. */
function platesOf({ rooms, plates }: Wreck): readonly Plate[] {
  const engines = rooms.find(({ kind }) => kind === "engine-room");
  const bridge = rooms.find(({ kind }) => kind === "bridge");
  return engines && bridge ? [...plates, ...fittingsOver(engines, bridge)] : plates;
}

/** The rooms and their walls, with `margin` pixels to spare all round. */
function roomStencil({ deck }: Wreck, margin: number): Stencil {
  const stencil = new Stencil({ width: deck.width, height: deck.height * 2 });
  deck.rows.forEach((row, y) => {
    for (const { 0: run, index: x } of row.matchAll(ABOARD)) {
      stencil.addBox(inset({ x, y: y * 2, width: run.length, height: 2 }, -margin));
    }
  });
  return stencil;
}

class HullPicture {
  /** `keel` is how far down the ship's middle is, in pixels. */
  constructor(
    private readonly pixels: Pixels,
    private readonly livery: Livery,
    private readonly keel: number,
  ) {}

  /** Lays a plate over what is there, with a bevelled edge and a shadow. A stripe is only paint. */
  lay(role: Plate["role"], stencil: Stencil): void {
    for (const { x, y } of stencil.measured()) {
      const offset = y + 0.5 - this.keel;
      const depth = stencil.depthAt(x, y);
      const spot = { along: x, out: Math.floor(Math.abs(offset)), side: Math.sign(offset), depth };
      if (role === "stripe") {
        this.blend(x, y, this.livery.stripe(spot), STRIPE_COVER);
        continue;
      }
      this.pixels.set(x, y, this.bevelled(this.surface(role, spot), depth, stencil.facing(x, y)));
      if (stencil.depthAt(x, y + 1) === 0) this.blend(x, y + 1, SOOT, 0.45);
      if (stencil.depthAt(x - 1, y) === 0) this.blend(x - 1, y, SOOT, 0.3);
    }
  }

  /** Streaks the hull with burns, in places that depend only on `salt`. */
  weather(salt: number): void {
    for (let scar = 0; scar < SCARS; scar++) {
      const x = speckle(salt, scar) * this.pixels.width;
      const y = speckle(scar, salt) * this.pixels.height;
      for (let step = 0; step < SCAR_LENGTH; step++) {
        this.scorch({ x: x - step * 1.5, y: y + step * 0.5 }, 2.4 - step * 0.4);
      }
    }
  }

  fade(rooms: Stencil): void {
    for (const { x, y } of rooms.measured()) {
      this.blend(x, y, NIGHT, INTERIOR_FADE * smoothstep(-2, 4, rooms.depthAt(x, y)));
    }
  }

  scorch(at: Point, radius: number): void {
    const middle = { x: Math.round(at.x), y: Math.round(at.y), width: 1, height: 1 };
    for (const { x, y } of cellsOf(inset(middle, -Math.ceil(radius)))) {
      const nearness = 1 - Math.hypot(x - at.x, y - at.y) / radius;
      if (nearness > 0) this.blend(x, y, SOOT, nearness * 0.7);
    }
  }

  private surface(role: Plate["role"], spot: Spot): Colour {
    if (role === "nozzle") return scale(NOZZLE, spot.along % 2 === 0 ? 0.8 : 0.55);
    if (role === "glass") return scale(this.livery.glass, spot.out % 4 === 3 ? 0.6 : 1);
    const plating = this.livery.plating(spot);
    return scale(plating, role === "fin" ? 0.9 : panelTone(spot));
  }

  /** Edges that face the light catch it, and plating curves away into the dark from there. */
  private bevelled(colour: Colour, depth: number, facing: number): Colour {
    const slope = 1 - smoothstep(1, 7, depth);
    const lit = mix(NIGHT, colour, 0.72 + slope * (0.06 + 0.3 * facing));
    return depth === 1 ? mix(lit, this.livery.gleam, 0.08 + 0.24 * Math.max(0, facing)) : lit;
  }

  /** Changes only what is already hull. */
  private blend(x: number, y: number, colour: Colour, share: number): void {
    const under = this.pixels.get(x, y);
    if (under !== undefined) this.pixels.set(x, y, mix(under, colour, share));
  }
}

/** Plating is laid like brickwork, each panel a shade off the next, with dark seams between. */
function panelTone({ along, out, side, depth }: Spot): number {
  if (depth < 4) return 1;
  const course = Math.floor(out / PANEL.breadth);
  const run = along + course * 5;
  if (run % PANEL.length === 0 || out % PANEL.breadth === 0) return 0.74;
  return 0.92 + 0.2 * speckle(Math.floor(run / PANEL.length), course * side);
}
