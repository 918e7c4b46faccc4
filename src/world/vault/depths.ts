/** How deep creatures and items are found. */
import type { Depths } from "../pack/types.ts";

interface Kind {
  depths: Depths | null;
}

export function isFoundAt(kind: Kind, danger: number): boolean {
  return levelsAstray(kind, danger) === 0;
}

/** Those that would be least out of place. */
export function nearestInDepth<Each extends Kind>(kinds: Each[], danger: number): Each[] {
  const least = Math.min(...kinds.map((kind) => levelsAstray(kind, danger)));
  return kinds.filter((kind) => levelsAstray(kind, danger) === least);
}

function levelsAstray({ depths }: Kind, danger: number): number {
  return depths ? Math.max(0, depths.from - danger, danger - depths.to) : 0;
}
