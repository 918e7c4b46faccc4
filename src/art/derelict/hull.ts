import { type Colour, mix, scale } from "../../core/colour.ts";
import { cellsOf, inset, type Point } from "../../core/geometry.ts";
import { smoothstep, sumOf } from "../../core/numbers.ts";
import { Pixels } from "../../core/pixels.ts";
import { kindAt } from "../../world/derelict/deck.ts";
import type { Plate, Wreck } from "../../world/derelict/derelict.ts";
import { speckle } from "../stars.ts";
import { LIVERIES, type Livery, type Spot } from "./liveries.ts";
import { Stencil } from "./stencil.ts";

/** What everything fades to, away from the starlight. */
const NIGHT = 0x0b101c;
const NOZZLE = 0x465064;
const SOOT = 0x07070a;
const TORN_EDGE = 0x8a5030;
/** How far plating fades over the rooms, where the deck plan has to be read against it. */
const INTERIOR_FADE = 0.55;
const SCARS = 3;

/** The outside of a wreck, two pixels to each cell of its deck. */
export function bakeHull(wreck: Wreck): Pixels {
  const size = { width: wreck.deck.width, height: wreck.deck.height * 2 };
  const bridge = wreck.rooms.find(({ kind }) => kind === "bridge");
  const hull = new HullPicture(
    new Pixels(size.width, size.height),
    LIVERIES[wreck.people],
    bridge ? 2 * bridge.y + bridge.height : wreck.deck.height,
  );

  const rooms = roomStencil(wreck, 1);
  hull.lay("fin", roomStencil(wreck, 2));
  for (const { role, outline } of wreck.plates)
    hull.lay(role, new Stencil(size).addOutline(outline));
  hull.weather(sumOf([...wreck.name], (letter) => letter.charCodeAt(0)));
  hull.fade(rooms);
  for (const { x, y } of cellsOf({ x: 0, y: 0, ...wreck.deck })) {
    if (kindAt(wreck.deck, x, y) === "breach") hull.scorch({ x, y: y * 2 + 0.5 }, 3);
  }
  return hull.pixels;
}

/** The rooms and their walls, with `margin - 1` pixels to spare all round. */
function roomStencil({ deck }: Wreck, margin: number): Stencil {
  const stencil = new Stencil({ width: deck.width, height: deck.height * 2 });
  for (const { x, y } of cellsOf({ x: 0, y: 0, ...deck })) {
    if (kindAt(deck, x, y) === "space") continue;
    for (const pixel of cellsOf(inset({ x, y: y * 2, width: 1, height: 2 }, 1 - margin))) {
      stencil.add(pixel.x, pixel.y);
    }
  }
  return stencil;
}

class HullPicture {
  /** `keel` is the height of the ship's middle, in pixels. */
  constructor(
    readonly pixels: Pixels,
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
        this.blend(x, y, this.livery.stripe(spot), 0.72);
        continue;
      }
      this.pixels.set(x, y, this.bevelled(this.surface(role, spot), depth, stencil.facing(x, y)));
      if (stencil.depthAt(x, y + 1) === 0) this.blend(x, y + 1, SOOT, 0.45);
      if (stencil.depthAt(x - 1, y) === 0) this.blend(x - 1, y, SOOT, 0.3);
    }
  }

  /** Streaks the hull with burns, in places that depend only on `salt`. */
  weather(salt: number): void {
    for (let scar = 0; scar < SCARS * 3; scar++) {
      const x = speckle(salt, scar) * this.pixels.width;
      const y = speckle(scar, salt) * this.pixels.height;
      if (this.pixels.get(Math.floor(x), Math.floor(y)) === undefined) continue;
      for (let step = 0; step < 4; step++)
        this.scorch({ x: x - step * 1.5, y: y + step * 0.5 }, 2.6 - step * 0.4);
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
      if (nearness <= 0) continue;
      const isTorn = nearness < 0.3 && speckle(x, y) < 0.2;
      this.blend(x, y, isTorn ? TORN_EDGE : SOOT, isTorn ? 0.2 : nearness * 0.8);
    }
  }

  private surface(role: Plate["role"], spot: Spot): Colour {
    if (role === "nozzle") return scale(NOZZLE, spot.along % 2 === 0 ? 0.8 : 0.62);
    if (role === "glass") return scale(this.livery.glass, spot.out % 4 === 0 ? 0.5 : 0.85);
    return scale(this.livery.plating(spot), role === "fin" ? 0.85 : 1);
  }

  /** Edges that face the light catch it, and plating curves away into the dark from there. */
  private bevelled(colour: Colour, depth: number, facing: number): Colour {
    const slope = 1 - smoothstep(1, 7, depth);
    const lit = mix(NIGHT, colour, 0.72 + slope * (0.12 + 0.3 * facing));
    return depth === 1 ? mix(lit, this.livery.gleam, 0.1 + 0.3 * Math.max(0, facing)) : lit;
  }

  /** Changes only what is already hull. */
  private blend(x: number, y: number, colour: Colour, share: number): void {
    const under = this.pixels.get(x, y);
    if (under !== undefined) this.pixels.set(x, y, mix(under, colour, share));
  }
}
