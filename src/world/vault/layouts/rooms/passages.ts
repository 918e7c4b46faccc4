import type { Dice } from "../../../../core/dice.ts";
import { isAmong, type Point, plus, samePoint, stepToward } from "../../../../core/geometry.ts";
import type { Draft } from "../draft.ts";
import type { Site } from "./sites.ts";

/** The fields that measure along a passage, and across it. */
const EASTWARD = { along: "x", length: "width", across: "y", breadth: "height" } as const;
const SOUTHWARD = { along: "y", length: "height", across: "x", breadth: "width" } as const;
type Heading = typeof EASTWARD | typeof SOUTHWARD;

/** Digs east or south from one site to the next, with one sideways jog on the way. */
export function digPassage(draft: Draft, from: Site, to: Site, dice: Dice): void {
  const heading = from.plot.row === to.plot.row ? EASTWARD : SOUTHWARD;
  const { along, length } = heading;
  const start = exitOf(from, heading, from.box[length] - 1, dice);
  const end = exitOf(to, heading, 0, dice);
  const jog = dice.int(start[along] + 1, end[along] - 1);

  let here = start;
  for (const corner of [{ ...start, [along]: jog }, { ...end, [along]: jog }, end]) {
    while (!samePoint(here, corner)) {
      here = plus(here, stepToward(here, corner));
      draft.put(here, "passage");
    }
  }
  openExit(draft, from, start);
  openExit(draft, to, end);
}

/** A cell on the side of the site that is `offset` along it: never a corner, nor a maze's rock. */
function exitOf({ box, room }: Site, heading: Heading, offset: number, dice: Dice): Point {
  const exit = { x: box.x, y: box.y };
  const breadth = box[heading.breadth];
  exit[heading.along] += offset;
  if (room?.isMaze) exit[heading.across] += 2 * dice.int(0, (breadth - 1) / 2);
  else if (room) exit[heading.across] += dice.int(1, breadth - 2);
  return exit;
}

function openExit(draft: Draft, { room }: Site, exit: Point): void {
  if (!room) return;
  if (!isAmong(exit, room.exits)) room.exits.push(exit);
  if (!room.isMaze) draft.put(exit, "doorway");
}
