/** Lamps along the streets, and trees and clutter in the yards and parks. */
import { CROWN, LANDS } from "../../../content/town/streets/lands.ts";
import { LAYOUTS } from "../../../content/town/streets/layouts.ts";
import type { Dice } from "../../../core/dice.ts";
import { boxAround } from "../../../core/geometry.ts";
import type { Block } from "./blocks.ts";
import type { Draft } from "./draft.ts";
import { type Plat, TILE, tileSet } from "./plat.ts";
import { stand } from "./standing.ts";

const LIT_STREETS = tileSet("kerb", "street", "square");
const SOIL = tileSet("yard", "lawn");
/** No other lamp stands within this many columns and rows of one. */
const LAMP_GAP = { x: 14, y: 6 };
const LAWN_TREES = 0.05;

export function dress(dice: Dice, draft: Draft, blocks: readonly Block[]): void {
  const { plat } = draft;
  const lit = new Uint8Array(plat.tiles.length);
  for (const block of blocks) {
    for (const cell of block.cells) {
      if (!SOIL[plat.tiles[cell] ?? 0]) continue;
      if (!lit[cell] && isByStreet(plat, cell)) raiseLamp(plat, cell, lit);
      else plant(dice, draft, block, cell);
    }
  }
}

function isByStreet({ tiles, width }: Plat, cell: number): boolean {
  const isLit = (step: number) => LIT_STREETS[tiles[cell + step] ?? 0] === 1;
  return isLit(1) || isLit(-1) || isLit(width) || isLit(-width);
}

function raiseLamp(plat: Plat, cell: number, lit: Uint8Array): void {
  const spot = plat.pointAt(cell);
  if (!stand(plat, spot, TILE.lamp)) return;
  const { x, y, width, height } = boxAround(spot, LAMP_GAP.x, LAMP_GAP.y);
  for (let row = Math.max(0, y); row < y + height; row++) {
    lit.fill(1, row * plat.width + x, row * plat.width + x + width);
  }
}

function plant(dice: Dice, { plat, charter }: Draft, { ward }: Block, cell: number): void {
  const { clutter, untidiness } = LAYOUTS[ward.kind];
  const isLawn = plat.tiles[cell] === TILE.lawn;
  const { yardTrees } = LANDS[charter.terrain];
  const trees = isLawn ? LAWN_TREES + yardTrees / 8 : yardTrees;
  const roll = dice.fraction();
  if (roll < trees) {
    const { x, y } = plat.pointAt(cell);
    if (!stand(plat, { x, y, ...CROWN }, TILE.tree, SOIL)) stand(plat, { x, y }, TILE.tree, SOIL);
  } else if (roll > 1 - (isLawn ? untidiness / 4 : untidiness)) {
    stand(plat, plat.pointAt(cell), isLawn ? TILE.shrub : TILE[clutter], SOIL);
  }
}
