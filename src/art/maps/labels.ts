import { type Box, cellsOf, inBounds, inset, type Point } from "../../core/geometry.ts";
import { sumOf } from "../../core/numbers.ts";
import { type Line, lineWidth } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";

/** Writes names beside things on a map: never over each other, and over as little else as it can. */
export class Labels {
  /** What it costs to cover each cell. */
  private readonly costs: Float32Array;

  constructor(private readonly view: Surface) {
    this.costs = new Float32Array(view.width * view.height);
  }

  /** Keeps labels off a box, or with a `cost`, only discourages them. */
  avoid(box: Box, cost = Infinity): void {
    for (const { x, y } of cellsOf(box)) {
      if (!inBounds(this.view, x, y)) continue;
      const index = y * this.view.width + x;
      this.costs[index] = Math.max(cost, this.costs[index] ?? 0);
    }
  }

  /** Writes a label on the clearest side of a thing. Returns false if no side has room. */
  write(thing: Box, line: Line): boolean {
    const width = lineWidth(line);
    let best: { box: Box; cost: number } | undefined;
    for (const spot of spotsAround(thing, width)) {
      const box = { ...spot, width, height: 1 };
      const cost = sumOf(cellsOf(box), (cell) => this.costAt(cell));
      if (cost < (best?.cost ?? Infinity)) best = { box, cost };
    }
    if (!best) return false;
    const { x, y } = best.box;
    for (const flank of [x - 1, x + width]) {
      if (this.costAt({ x: flank, y }) === 0) this.view.put(flank, y, " ", 0);
    }
    this.view.writeLine(x, y, line);
    this.avoid(inset(best.box, -1, 0));
    return true;
  }

  private costAt({ x, y }: Point): number {
    return inBounds(this.view, x, y) ? (this.costs[y * this.view.width + x] ?? 0) : Infinity;
  }
}

/** The box of the one cell that holds a point. */
export function cellBox({ x, y }: Point): Box {
  return { x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 };
}

/** Where a label could start, best first: beside, then under and over, sliding off centre. */
function spotsAround(thing: Box, width: number): Point[] {
  const level = thing.y + Math.floor((thing.height - 1) / 2);
  const centred = thing.x + Math.floor((thing.width - width) / 2);
  const spots = [
    { x: thing.x + thing.width + 1, y: level },
    { x: thing.x - width - 1, y: level },
  ];
  for (let slide = 0; slide <= (width + thing.width) / 2; slide++) {
    for (const x of [centred + slide, centred - slide]) {
      spots.push({ x, y: thing.y + thing.height }, { x, y: thing.y - 1 });
    }
  }
  return spots;
}
