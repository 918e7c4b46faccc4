/** What is added to a map once it is dug: a secret room, doors and points of interest. */
import type { Dice } from "../../core/dice.ts";
import { type Box, inset, type Point } from "../../core/geometry.ts";
import type { Cells } from "./cells.ts";
import { isSecretSize } from "./secrets.ts";

const SECRET_SIDES = { min: 2, max: 3 };
const SECRET_TRIES = 40;

/** Two doors, or two points of interest, are more steps apart than this. */
const SPACING = 2;

/** A small room in solid rock, with a single wall between it and somewhere open. */
export function siteSecretRoom(dice: Dice, open: Cells): Box | undefined {
  const width = dice.roll(SECRET_SIDES);
  const height = dice.roll(SECRET_SIDES);
  if (!isSecretSize(width * height, open.count())) return undefined;
  for (let tries = 0; tries < SECRET_TRIES; tries++) {
    const x = dice.int(1, open.width - 1 - width);
    const room = { x, y: dice.int(1, open.width - 1 - height), width, height };
    if (open.overlaps(inset(room, -1))) continue;
    const left = Math.max(0, x - 2);
    const across = { ...room, x: left, width: x + width + 2 - left };
    if (open.overlaps(across) || open.overlaps(inset(room, 0, -2))) return room;
  }
  return undefined;
}

/** Up to `count` doors, each between two walls, where a passage opens into somewhere wider. */
export function siteDoors(dice: Dice, open: Cells, count: number): Point[] {
  const wide = wideParts(open);
  // A lone pillar is no door post: one could step round it.
  const posts = open.where((y) => {
    const row = open.row(y);
    return ~row & ~(open.row(y - 1) & open.row(y + 1) & (row << 1) & (row >> 1));
  });
  const doorways = open.where((y) => {
    const row = open.row(y);
    const upright = open.row(y - 1) & open.row(y + 1) & (posts.row(y) << 1) & (posts.row(y) >> 1);
    const level = (row << 1) & (row >> 1) & posts.row(y - 1) & posts.row(y + 1);
    const byWide = wide.row(y - 1) | wide.row(y + 1) | (wide.row(y) << 1) | (wide.row(y) >> 1);
    return row & (upright | level) & byWide;
  });
  return scatter(dice, doorways, count);
}

/** Up to `count` points of interest, in rooms rather than passages, and clear of the doors. */
export function sitePoints(dice: Dice, open: Cells, doors: Point[], count: number): Point[] {
  const wide = wideParts(open);
  const spots = wide.count() > 0 ? wide : open.copy();
  for (const door of doors) spots.removeRound(door, 1);
  return scatter(dice, spots, count);
}

/** The cells that are part of any open square of two by two. */
function wideParts(open: Cells): Cells {
  return open.where((y) => {
    const lefts = open.squares(y - 1) | open.squares(y);
    return lefts | (lefts << 1);
  });
}

function scatter(dice: Dice, spots: Cells, count: number): Point[] {
  const chosen: Point[] = [];
  while (chosen.length < count) {
    const spot = spots.pick(dice);
    if (!spot) break;
    chosen.push(spot);
    spots.removeRound(spot, SPACING);
  }
  return chosen;
}
