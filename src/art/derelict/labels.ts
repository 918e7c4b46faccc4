import { ROOMS } from "../../content/rooms.ts";
import { TILES } from "../../content/tiles.ts";
import { scale } from "../../core/colour.ts";
import { contains, type Point } from "../../core/geometry.ts";
import type { Surface } from "../../core/surface.ts";
import { tileAt } from "../../world/derelict/deck.ts";
import type { Room, Wreck } from "../../world/derelict/derelict.ts";

export interface Label extends Point {
  text: string;
}

/**
 * Every way that a room's name could be lettered in its north or south wall, the best first: in the
 * wall further from the keel, spaced and central. In a wall between two named rooms it points to its own.
 */
export function* labelsFor(wreck: Wreck, room: Room): Generator<Label> {
  const { label, brief = label } = ROOMS[room.kind];
  if (label === "") return;
  const walls = [
    { y: room.y - 1, beyond: room.y - 2, pointer: "▾" },
    { y: room.y + room.height, beyond: room.y + room.height + 1, pointer: "▴" },
  ];
  if (room.y > wreck.deck.height / 2) walls.reverse();
  const named = wreck.rooms.filter(({ kind }) => ROOMS[kind].label !== "");
  const middle = room.x + Math.floor(room.width / 2);

  for (const word of [label, brief]) {
    for (const { y, beyond, pointer } of walls) {
      const isShared = named.some((other) => contains(other, { x: middle, y: beyond }));
      const name = isShared ? word + pointer : word;
      for (const text of [` ${name} `, name]) {
        yield* startsFor(room, text).map((x) => ({ x, y, text }));
      }
    }
  }
}

/** The columns where some text could start over a room, the most central first. */
function startsFor(room: Room, text: string): number[] {
  const slack = room.width - text.length;
  return Array.from({ length: Math.max(0, slack + 1) }, (_, offset) => offset)
    .sort((a, b) => Math.abs(a - slack / 2) - Math.abs(b - slack / 2))
    .map((offset) => room.x + offset);
}

/** Names the airlock on the outside of the hull. */
export function labelAirlock(view: Surface, { airlock, deck }: Wreck, camera: Point): void {
  const { name, colour } = TILES.airlock;
  const outward = tileAt(deck, airlock.x, airlock.y - 1).walkable ? 2 : -2;
  const x = airlock.x - Math.floor(name.length / 2) - camera.x;
  view.write(x, airlock.y + outward - camera.y, name, scale(colour, 0.85));
}
