import { ROOMS } from "../../../../content/rooms.ts";
import { type Box, cellsOf, distanceBetween } from "../../../../core/geometry.ts";
import { kindAt } from "../../../../world/derelict/deck.ts";
import type { Wreck } from "../../../../world/derelict/derelict.ts";
import { middleOf } from "../../boxes.ts";
import { lettering } from "../lettering.ts";
import type { Mosaic } from "../mosaic.ts";
import { SIDE, Sprite } from "../sprite.ts";

const PAINT = 0xf0ead8;
const PAINT_COVER = 0.4;

/** Paints each room's name on the bare deck nearest its middle, where there is space for it. */
export function layStencils(mosaic: Mosaic, { rooms, deck }: Wreck): void {
  const isBare = (box: Box) => cellsOf(box).every(({ x, y }) => kindAt(deck, x, y) === "floor");
  for (const room of rooms) {
    const { label } = ROOMS[room.kind];
    if (label === "") continue;
    const words = lettering(label, PAINT, PAINT_COVER);
    const width = Math.ceil(words.width / SIDE);
    const offCentre = (box: Box) => distanceBetween(middleOf(box), middleOf(room));
    const [place] = cellsOf({ ...room, width: room.width - width + 1 })
      .map((cell) => ({ ...cell, width, height: 1 }))
      .filter(isBare)
      .sort((a, b) => offCentre(a) - offCentre(b));
    const draw = () => new Sprite(width * SIDE, SIDE).drawInMiddle(words);
    if (place) mosaic.lay(place, `stencil ${label}`, draw, width);
  }
}
