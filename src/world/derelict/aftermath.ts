/** The marks that a fate leaves aboard. */
import type { Scar } from "../../content/scars.ts";
import type { Dice } from "../../core/dice.ts";
import type { Point } from "../../core/geometry.ts";
import type { Room } from "./derelict.ts";
import type { Draft } from "./draft.ts";
import type { Plan } from "./plan.ts";

/** One room in this many is marked, besides the one where it began. */
const ROOMS_PER_MARK = 6;
const FLOOR_PER_LITTER = 70;
/** How many rows a mark's stain reaches, and how many more for each cell of its heart. */
const STAIN_REACH = { least: 2.5, perCell: 0.4 };
/** The chance of a stain falls from this, at the middle, by 1 over its reach. So it starts solid. */
const STAIN_PEAK = 1.25;

/** Marks the room where the disaster began, and more lightly a few that it reached. */
export function leaveScars({ draft, rooms }: Plan, scene: Room, scar: Scar, dice: Dice): void {
  const others = rooms.filter((room) => room !== scene && room.kind !== "airlock");
  mark(draft, scene, scar, scar.size, dice);
  for (const room of dice.shuffled(others).slice(0, Math.ceil(others.length / ROOMS_PER_MARK))) {
    mark(draft, room, scar, room.kind === "corridor" ? 0 : Math.ceil(scar.size / 3), dice);
  }
  for (const room of others) litter(draft, room, scar, dice);
}

function litter(draft: Draft, room: Room, scar: Scar, dice: Dice): void {
  const floor = draft.standingIn(room);
  const count = Math.floor(floor.length / FLOOR_PER_LITTER + dice.fraction());
  for (let laid = 0; laid < count; laid++) {
    draft.place(room, [{ ...dice.pick(floor), kind: dice.pick([...scar.spread, "debris"]) }]);
  }
}

function mark(draft: Draft, room: Room, scar: Scar, size: number, dice: Dice): void {
  const floor = draft.standingIn(room);
  const middle = dice.pick(floor);
  const away = ({ x, y }: Point) => Math.abs(x - middle.x) / 2 + Math.abs(y - middle.y);
  const nearest = floor.toSorted((a, b) => away(a) - away(b));
  const reach = STAIN_REACH.least + size * STAIN_REACH.perCell;

  const stained = nearest.filter((cell) => dice.chance(STAIN_PEAK - away(cell) / reach));
  for (const cell of stained) draft.place(room, [{ ...cell, kind: dice.pick(scar.spread) }]);
  let left = size;
  for (const cell of scar.isMassed ? nearest : dice.shuffled(stained)) {
    if (left > 0 && draft.place(room, [{ ...cell, kind: scar.heart }])) left--;
  }
}
