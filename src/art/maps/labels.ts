import { type Box, inBounds, inset, type Point } from "../../core/geometry.ts";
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
    for (let y = box.y; y < box.y + box.height; y++) {
      for (let x = box.x; x < box.x + box.width; x++) this.avoidCell({ x, y }, cost);
    }
  }

  avoidCell({ x, y }: Point, cost: number): void {
    if (this.costAt(x, y) < cost) this.costs[y * this.view.width + x] = cost;
  }

  /** Writes a label on the clearest side of a thing. Returns where, unless no side has room. */
  write(thing: Box, line: Line): Box | undefined {
    const width = lineWidth(line);
    let best: { box: Box; cost: number } | undefined;
    for (const { x, y } of spotsAround(thing, width)) {
      let cost = 0;
      for (let along = 0; along < width; along++) cost += this.costAt(x + along, y);
      if (cost < (best?.cost ?? Infinity)) best = { box: { x, y, width, height: 1 }, cost };
      if (cost === 0) break;
    }
    if (!best) return undefined;
    const { x, y } = best.box;
    for (const flank of [x - 1, x + width]) {
      if (this.costAt(flank, y) === 0) this.view.put(flank, y, " ", 0);
    }
    this.view.writeLine(x, y, line);
    this.avoid(inset(best.box, -1, 0));
    return best.box;
  }

  private costAt(x: number, y: number): number {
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
