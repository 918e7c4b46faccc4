import { type Box, contains, type Point } from "../../core/geometry.ts";

/** How far off a thing may be pointed at, in columns. A row counts as two. */
const REACH = 3;

/** Where on a map each thing and its name were drawn, for pointing at them. */
export class Hotspots<Thing> {
  private readonly bodies: { box: Box; thing: Thing }[] = [];
  private readonly names: { box: Box; thing: Thing }[] = [];

  addBody(box: Box, thing: Thing): void {
    this.bodies.push({ box, thing });
  }

  addName(box: Box | undefined, thing: Thing): void {
    if (box) this.names.push({ box, thing });
  }

  /** What is named in a cell, or else drawn nearest to it. What was added last lies on top. */
  at(cell: Point): Thing | undefined {
    const named = this.names.find(({ box }) => contains(box, cell));
    const [nearest] = this.bodies
      .filter(({ box }) => gapBetween(box, cell) <= REACH)
      .reverse()
      .sort((a, b) => gapBetween(a.box, cell) - gapBetween(b.box, cell));
    return (named ?? nearest)?.thing;
  }
}

function gapBetween({ x, y, width, height }: Box, cell: Point): number {
  const across = Math.max(0, x - cell.x, cell.x - (x + width - 1));
  const down = Math.max(0, y - cell.y, cell.y - (y + height - 1));
  return Math.hypot(across, 2 * down);
}
