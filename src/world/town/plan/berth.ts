import { PARKED_SHIP } from "../../../content/town/streets/ship.ts";
import type { Colour } from "../../../core/colour.ts";
import type { Point } from "../../../core/geometry.ts";

/** Your ship's pixels, two to a row. Its nose is to the gate, so its fins are never in your way. */
export function parkedShip(airlock: Point, gate: Point): (Point & { colour: Colour })[] {
  const { pixels, inks } = PARKED_SHIP;
  const facing = Math.sign(gate.x - airlock.x);
  const top = (airlock.y - PARKED_SHIP.airlock.y) * 2;
  return pixels.flatMap((row, down) =>
    [...row].flatMap((letter, along) => {
      const colour = inks[letter];
      const x = airlock.x + facing * (along - PARKED_SHIP.airlock.x);
      return colour === undefined ? [] : [{ x, y: top + down, colour }];
    }),
  );
}
