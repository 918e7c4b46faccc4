import type { RoomKind } from "../../content/rooms.ts";
import type { Dice } from "../../core/dice.ts";
import type { Box, Point } from "../../core/geometry.ts";
import { cos, sin } from "../../core/maths.ts";
import { convexHull } from "../../core/polygons.ts";
import { FULL_TURN } from "../../core/vectors.ts";
import type { Plate } from "./derelict.ts";

/** A spare compartment is given its use once the whole ship is laid out. */
export type Use = RoomKind | "spare";

/** A round room has its four corners cut off; a nose tapers to the east. */
export type Shape = "square" | "round" | "nose";

export interface Compartment extends Box {
  use: Use;
  shape: Shape;
}

/** The two wall lines on either side of something. Neighbours name the same line, and share it. */
export type Span = readonly [number, number];

export type Corner = readonly [x: number, y: number];

/** Port is north of the keel, and starboard south. */
export const SIDES = [-1, 1] as const;
export type Side = (typeof SIDES)[number];

/** How far the spine's walls stand from the keel. */
export const SPINE = 2;

const ROOM_LENGTH = 11;
const ARC_STEPS = 40;

/**
 * Where a hull family lays out its ship. The keel runs along row 0, the engine room's after wall is
 * column 0, and whole numbers are the middles of cells.
 */
export class Yard {
  readonly compartments: Compartment[] = [];
  readonly plates: Plate[] = [];

  /** `size` is 0, 1 or 2. */
  constructor(
    readonly dice: Dice,
    readonly size: number,
  ) {}

  /** A room across the keel, with its walls `beam` rows to either side. */
  axial(use: Use, along: Span, beam: number, shape: Shape = "square"): Compartment {
    return this.room(use, along, [-beam, beam], 1, shape);
  }

  spine(along: Span): Compartment {
    return this.axial("corridor", along, SPINE);
  }

  /** A room to one side, its walls `out` from the keel. */
  room(use: Use, along: Span, out: Span, side: Side, shape: Shape = "square"): Compartment {
    const compartment = {
      use,
      shape,
      x: along[0] + 1,
      y: Math.min(out[0] * side, out[1] * side) + 1,
      width: along[1] - along[0] - 1,
      height: out[1] - out[0] - 1,
    };
    this.compartments.push(compartment);
    return compartment;
  }

  /** The same room to port and to starboard. */
  pair(use: Use, along: Span, out: Span, shape: Shape = "square"): Compartment[] {
    return SIDES.map((side) => this.room(use, along, out, side, shape));
  }

  /** Spare rooms in a line, of uneven lengths. Their outer walls step from `out[1]` to `taperTo`. */
  row(along: Span, out: Span, side: Side, taperTo = out[1]): Compartment[] {
    const length = along[1] - along[0];
    const count = Math.max(1, Math.round(length / (ROOM_LENGTH + this.dice.between(0, 2))));
    const rooms: Compartment[] = [];
    let west = along[0];
    for (let index = 1; index <= count; index++) {
      const even = along[0] + Math.round((length * index) / count);
      const east = index === count ? even : even + this.dice.int(-1, 1);
      const taper = Math.round(((taperTo - out[1]) * (index - 1)) / Math.max(1, count - 1));
      rooms.push(this.room("spare", [west, east], [out[0], out[1] + taper], side));
      west = east;
    }
    return rooms;
  }

  /** A length of spine with a row of rooms on each side. */
  section(along: Span, beam: number, taperTo = beam): Compartment[] {
    const rows = SIDES.flatMap((side) => this.row(along, [SPINE, beam], side, taperTo));
    return [this.spine(along), ...rows];
  }

  plate(role: Plate["role"], corners: readonly Corner[]): void {
    this.plates.push({ role, outline: corners.map(([x, y]) => ({ x, y })) });
  }

  /** A plate to starboard, and its reflection to port. */
  plateBothSides(role: Plate["role"], corners: readonly Corner[]): void {
    this.plate(role, corners);
    this.plate(role, reflected(corners));
  }

  /** Stretches plating tight round some rooms and any further points. */
  skin(rooms: readonly Box[], reaching: readonly Corner[] = []): void {
    const points = [...rooms.flatMap(cornersRound), ...reaching.map(([x, y]) => ({ x, y }))];
    this.plates.push({ role: "body", outline: convexHull(points) });
  }

  /** A bell with its throat at `x`, flaring astern. */
  nozzle(x: number, y: number, flare: number): void {
    this.plate("nozzle", [
      [x + 1, y - flare * 0.45],
      [x - 3, y - flare * 0.6],
      [x - 6.5, y - flare],
      [x - 6.5, y + flare],
      [x - 3, y + flare * 0.6],
      [x + 1, y + flare * 0.45],
    ]);
  }

  /** The engine room, at the stern, with a bank of nozzles behind it. */
  engines(length: number, beam: number): Compartment {
    const count = this.dice.int(beam > 5 ? 2 : 1, beam > 4 ? 3 : 2);
    const pitch = (2 * beam + 2) / count;
    for (let index = 0; index < count; index++) {
      this.nozzle(-1, (index - (count - 1) / 2) * pitch, Math.min(3.5, pitch * 0.42));
    }
    return this.axial("engine-room", [0, length], beam);
  }

  bridge(west: number, length = 11): Compartment {
    return this.axial("bridge", [west, west + length], 4, "nose");
  }
}

function reflected(corners: readonly Corner[]): Corner[] {
  return corners.map(([x, y]) => [x, -y]);
}

export function bothSides(corners: readonly Corner[]): Corner[] {
  return [...corners, ...reflected(corners).toReversed()];
}

export function rectangle([west, east]: Span, [top, bottom]: Span): Corner[] {
  return [
    [west, top],
    [east, top],
    [east, bottom],
    [west, bottom],
  ];
}

/** A closed oval on the keel. It looks round when `beam` is half of `reach`. */
export function oval(middle: number, reach: number, beam = reach / 2): Corner[] {
  return Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
    const angle = (FULL_TURN * (step % ARC_STEPS)) / ARC_STEPS;
    return [middle + reach * cos(angle), beam * sin(angle)];
  });
}

export function ring(middle: number, inner: number, outer: number): Corner[] {
  return [...oval(middle, outer), ...oval(middle, inner)];
}

/** An octagon that clears a room's walls by the thickness of the hull. */
function cornersRound(room: Box): Point[] {
  const [west, east] = [room.x - 1, room.x + room.width];
  const [top, bottom] = [room.y - 1, room.y + room.height];
  const corners = [
    ...rectangle([west - 2.5, east + 2.5], [top - 0.5, bottom + 0.5]),
    ...rectangle([west - 0.5, east + 0.5], [top - 1.5, bottom + 1.5]),
  ];
  return corners.map(([x, y]) => ({ x, y }));
}
