/** The shapes that a hall's rooms take. Each leaves its floor in one piece. */
import type { Terrain } from "../../../../content/vault/terrain.ts";
import type { Dice } from "../../../../core/dice.ts";
import { type Box, cellsOf, type Point, type Size } from "../../../../core/geometry.ts";
import type { Draft } from "../draft.ts";
import { marginsIn, ovalIn } from "../shapes.ts";

export interface Shape {
  odds: number;
  least: Size;
  needsLava?: true;
  dig(draft: Draft, box: Box): void;
}

const SHAPES = {
  plain: { odds: 2, least: { width: 1, height: 1 }, dig: byMargins(() => "floor") },
  bevelled: {
    odds: 2,
    least: { width: 6, height: 4 },
    dig: byMargins(({ x, y }, box) => (x + y < (box.height > 5 ? 2 : 1) ? "rock" : "floor")),
  },
  round: {
    odds: 3,
    least: { width: 7, height: 5 },
    dig(draft, box) {
      for (const cell of ovalIn(box)) draft.put(cell, "floor");
    },
  },
  cross: {
    odds: 3,
    least: { width: 7, height: 5 },
    dig: byMargins(({ x, y }, { width, height }) =>
      x + 1 <= width / 3 && y + 1 <= height / 3 ? "rock" : "floor",
    ),
  },
  colonnade: {
    odds: 4,
    least: { width: 7, height: 5 },
    dig: byMargins(({ x, y }, box) => (y === 1 && isColumn(x, box.width) ? "pillar" : "floor")),
  },
  hypostyle: {
    odds: 4,
    least: { width: 9, height: 7 },
    dig: byMargins(({ x, y }, { width, height }) =>
      isColumn(x, width) && isColumn(y, height) ? "pillar" : "floor",
    ),
  },
  cloister: {
    odds: 3,
    least: { width: 9, height: 6 },
    dig: byMargins(({ x, y }) => (x > 2 && y > 1 ? "rock" : "floor")),
  },
  alcoves: {
    odds: 3,
    least: { width: 7, height: 5 },
    dig: byMargins(({ x, y }) => (y === 0 && x % 2 === 1 ? "rock" : "floor")),
  },

  cistern: {
    odds: 2,
    least: { width: 7, height: 5 },
    dig: byMargins(({ x, y }) => (x > 1 && y > 1 ? "water" : "floor")),
  },
  furnace: {
    odds: 10,
    least: { width: 7, height: 5 },
    needsLava: true,
    dig: byMargins(({ x, y }) => (x > 1 && y > 1 ? "lava" : "floor")),
  },
} satisfies Record<string, Shape>;

export function shapeFor(box: Box, hasLava: boolean, dice: Dice): Shape {
  const fitting = Object.values<Shape>(SHAPES).filter(
    ({ least, needsLava }) =>
      box.width >= least.width && box.height >= least.height && (hasLava || !needsLava),
  );
  return dice.pickBy(fitting, ({ odds }) => odds);
}

/** A shape that is the same in all four quarters, told by how far a cell is from the walls. */
function byMargins(terrainAt: (margins: Point, box: Box) => Terrain): Shape["dig"] {
  return (draft, box) => {
    for (const cell of cellsOf(box)) draft.put(cell, terrainAt(marginsIn(box, cell), box));
  };
}

/** Every second cell from the wall, but never two together in the middle. */
function isColumn(margin: number, length: number): boolean {
  return margin % 2 === 1 && 2 * margin + 2 !== length;
}
