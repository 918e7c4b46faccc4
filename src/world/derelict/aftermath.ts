import type { Sign } from "../../content/signs.ts";
import type { Dice } from "../../core/dice.ts";
import { cellsOf, FOUR_WAYS, type Point, plus } from "../../core/geometry.ts";
import type { Room, ShipLog } from "./derelict.ts";
import type { Draft } from "./draft.ts";
import type { Plan } from "./plan.ts";

/** One room in this many is marked, besides the one where it began. */
const ROOMS_PER_MARK = 6;
const FLOOR_PER_LITTER = 70;

/** The rooms that people lived and worked in. */
export function cabinsOf(rooms: readonly Room[]): Room[] {
  return rooms.filter(({ kind }) => kind !== "corridor" && kind !== "airlock");
}

/** Marks the room where the disaster began, and more lightly a few that it reached. */
export function leaveSigns({ draft, rooms }: Plan, scene: Room, sign: Sign, dice: Dice): void {
  const others = rooms.filter((room) => room !== scene && room.kind !== "airlock");
  mark(draft, scene, sign, sign.size, dice);
  for (const room of dice.shuffled(others).slice(0, Math.ceil(others.length / ROOMS_PER_MARK))) {
    mark(draft, room, sign, room.kind === "corridor" ? 0 : Math.ceil(sign.size / 3), dice);
  }
  for (const room of others) {
    const floor = draft.standingIn(room);
    for (
      let count = Math.floor(floor.length / FLOOR_PER_LITTER + dice.fraction());
      count > 0;
      count--
    ) {
      draft.place(room, [{ ...dice.pick(floor), kind: dice.pick([...sign.spread, "debris"]) }]);
    }
  }
}

function mark(draft: Draft, room: Room, sign: Sign, size: number, dice: Dice): void {
  const floor = draft.standingIn(room);
  const middle = dice.pick(floor);
  const away = ({ x, y }: Point) => Math.abs(x - middle.x) / 2 + Math.abs(y - middle.y);
  const nearest = floor.toSorted((a, b) => away(a) - away(b));
  const reach = 2.5 + size * 0.4;

  const stained = nearest.filter((cell) => dice.chance(1.25 - away(cell) / reach));
  for (const cell of stained) draft.place(room, [{ ...cell, kind: dice.pick(sign.spread) }]);
  let left = size;
  for (const cell of sign.isMassed ? nearest : dice.shuffled(stained)) {
    if (left > 0 && draft.place(room, [{ ...cell, kind: sign.heart }])) left--;
  }
}

/** Gives each entry a terminal in a room of its own: the earliest nearest the lock, the last furthest. */
export function postLogs(plan: Plan, entries: readonly string[], dice: Dice): ShipLog[] {
  const terminals: Point[] = [];
  for (const room of dice.shuffled(cabinsOf(plan.rooms))) {
    const terminal = terminals.length < entries.length && fitTerminal(plan.draft, room, dice);
    if (terminal) terminals.push(terminal);
  }
  const steps = plan.draft.stepsFrom(plan.airlock);
  const away = (terminal: Point) =>
    Math.min(...FOUR_WAYS.map((way) => steps.at(plus(terminal, way))));
  terminals.sort((a, b) => away(a) - away(b));
  return terminals.map((terminal, index) => ({ ...terminal, text: entries[index] ?? "" }));
}

/** Stands a terminal against a wall, and keeps a cell in front of it clear. */
function fitTerminal(draft: Draft, room: Room, dice: Dice): Point | undefined {
  for (const cell of dice.shuffled(cellsOf(room))) {
    const facing = FOUR_WAYS.find(
      ({ x, y }) =>
        draft.kindAt(cell.x - x, cell.y - y) === "wall" && draft.isWalkable(cell.x + x, cell.y + y),
    );
    if (!facing || !draft.place(room, [{ ...cell, kind: "log-terminal" }])) continue;
    draft.keptClear.add(cell.x + facing.x, cell.y + facing.y);
    return cell;
  }
  return undefined;
}
