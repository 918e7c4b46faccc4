/** What stands in each plot: a room, a maze, or only a place where passages meet. */
import type { Dice } from "../../../../core/dice.ts";
import type { Box } from "../../../../core/geometry.ts";
import type { Room } from "../../types.ts";
import type { Draft } from "../draft.ts";
import { digMaze } from "../maze.ts";
import type { Plot } from "./plots.ts";

/** With its walls. */
const SMALLEST_ROOM = 4;
const MOST_GONE = 3;
/** Of dark rooms. */
const MAZE_CHANCE = 1 / 15;

export interface Site {
  plot: Plot;
  box: Box;
  /** Null where the room is gone, and the box is one cell of passage. */
  room: Room | null;
}

/** `gloom` is the chance that a room is dark. */
export function digSites(draft: Draft, plots: Plot[], gloom: number, dice: Dice): Site[] {
  const goneCount = dice.int(0, MOST_GONE);
  const gone = dice.shuffled(plots).slice(0, goneCount);
  return plots.map((plot) => {
    if (gone.includes(plot)) return digJunction(draft, plot, dice);
    const isLit = !dice.chance(gloom);
    const isMaze = !isLit && dice.chance(MAZE_CHANCE);
    const box = isMaze ? mazeBox(plot) : roomBox(plot, dice);
    if (isMaze) digMaze(draft, box, dice);
    else draft.wallIn(box);
    return { plot, box, room: { ...box, isLit, isMaze, isTreasury: false, exits: [] } };
  });
}

function digJunction(draft: Draft, plot: Plot, dice: Dice): Site {
  const x = plot.x + dice.int(1, plot.width - 2);
  const y = plot.y + dice.int(1, plot.height - 2);
  draft.put({ x, y }, "passage");
  return { plot, box: { x, y, width: 1, height: 1 }, room: null };
}

function roomBox(plot: Plot, dice: Dice): Box {
  const width = dice.int(SMALLEST_ROOM, plot.width);
  const height = dice.int(SMALLEST_ROOM, plot.height);
  const x = plot.x + dice.int(0, plot.width - width);
  const y = plot.y + dice.int(0, plot.height - height);
  return { x, y, width, height };
}

/** Odd both ways, so that its passages reach all four sides. */
function mazeBox({ x, y, width, height }: Plot): Box {
  const odd = (length: number) => length - 1 + (length % 2);
  return { x, y, width: odd(width), height: odd(height) };
}
