import type { Colour } from "../../../core/colour.ts";
import { type Drawing, flat, inksOf, raised } from "./inks.ts";
import { SIDE, type Sprite } from "./sprite.ts";

/** The west half of each, in a wall that runs from west to east, from its third row of pixels. */
const HALVES = {
  shut: ["bb......", "cb......", "cb333332", "cb444442", "cb4yk442", "cb4ky4w2"],
  open: ["bb......", "cb......", "cb3.....", "cb4.....", "cb4.....", "cb4....."],
};
const TOP = 2;

/** A door between two jambs. It lies in the middle of its cell, where its portal does. */
export function doorSprite(colour: Colour, isShut: boolean, isAcross: boolean): Sprite {
  const inks = inksOf(colour);
  const folded = (at: number) => Math.min(at, SIDE - 1 - at);
  const oriented = (drawing: Drawing): Drawing => (isAcross ? drawing : (x, y) => drawing(y, x));
  const leaves: Drawing = (x, y) => {
    const letter = HALVES[isShut ? "shut" : "open"][folded(y) - TOP]?.[Math.max(0, folded(x))];
    return letter === "." ? undefined : letter;
  };
  const sill: Drawing = (x, y) => {
    if (folded(y) === SIDE / 2 - 1) return "a";
    if (folded(y) < SIDE / 2 - 3) return undefined;
    return (x + y) % 4 < 2 ? "3" : "1";
  };
  return raised(oriented(leaves), inks, flat(oriented(sill), inks));
}
