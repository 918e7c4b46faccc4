import type { Dice } from "../../core/dice.ts";
import { cellsBeside, cellsOf, FOUR_WAYS, type Point } from "../../core/geometry.ts";
import type { Room, ShipLog } from "./derelict.ts";
import type { Draft } from "./draft.ts";
import { cabinsOf, type Plan } from "./plan.ts";

/** Gives each entry a terminal in a room of its own: the earliest nearest the lock, the last furthest. */
export function postLogs(plan: Plan, entries: readonly string[], dice: Dice): ShipLog[] {
  const terminals: Point[] = [];
  for (const room of dice.shuffled(cabinsOf(plan.rooms))) {
    const terminal = terminals.length < entries.length && fitTerminal(plan.draft, room, dice);
    if (terminal) terminals.push(terminal);
  }
  const steps = plan.draft.stepsFrom(plan.airlock);
  const away = (terminal: Point) =>
    Math.min(...cellsBeside(terminal, FOUR_WAYS).map((cell) => steps.at(cell)));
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
