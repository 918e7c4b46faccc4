import { PARKED_SHIP } from "../../../../content/town/streets/ship.ts";
import { STREETS } from "../../../../content/town/streets/tiles.ts";
import { inBounds } from "../../../../core/geometry.ts";
import type { Town } from "../../../../world/town/types.ts";
import { everyCell } from "../../patches.ts";
import { doorSprite } from "../doors.ts";
import { type Drawing, raised } from "../inks.ts";
import type { Mosaic } from "../mosaic.ts";
import { smoothed } from "../smoothing.ts";
import { SIDE, Sprite } from "../sprite.ts";

/** The ship that brought you, and its airlock. */
export function layLandingField(mosaic: Mosaic, { airlock }: Town): void {
  const { pixels, inks } = PARKED_SHIP;
  const across = pixels[0].length;
  const corner = { x: airlock.x - PARKED_SHIP.airlock.x, y: airlock.y - PARKED_SHIP.airlock.y };
  const hull: Drawing = smoothed((x, y) => pixels[y]?.[x]?.trim() || undefined);
  const draw = () => {
    const picture = new Sprite(across * SIDE, (pixels.length * SIDE) / 2);
    const letters = everyCell(picture).map(({ x, y }) => hull(x, y));
    const letterAt: Drawing = (x, y) =>
      inBounds(picture, x, y) ? letters[y * picture.width + x] : undefined;
    return raised(letterAt, inks, picture);
  };
  mosaic.lay(corner, "parked ship", draw, across);
  mosaic.lay(airlock, "airlock", () => doorSprite(STREETS.airlock.colour, true, true));
}
