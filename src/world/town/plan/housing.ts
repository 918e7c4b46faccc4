/** Lines a block with buildings. What is too far from a street is left as yards. */
import type { BuildingKind } from "../../../content/town/buildings.ts";
import { FOOTPRINTS, LAYOUTS } from "../../../content/town/streets/layouts.ts";
import type { Dice } from "../../../core/dice.ts";
import { type Box, inset, type Size } from "../../../core/geometry.ts";
import type { Block } from "./blocks.ts";
import type { Draft } from "./draft.ts";
import { type Plat, TILE, VACANT } from "./plat.ts";
import { build, doorwayOf } from "./plots.ts";

/** A building grows by up to this many columns, sooner than leave a useless strip beside it. */
const SLACK = 2;

export function buildUp(dice: Dice, draft: Draft, block: Block): void {
  const { buildings, infill, isDetached } = LAYOUTS[block.ward.kind];
  lineWith(dice, draft, block, () => dice.weighted(buildings));
  if (infill) lineWith(dice, draft, block, () => infill);
  if (!isDetached) return;
  for (const cell of block.cells)
    if (draft.plat.tiles[cell] === TILE.yard) draft.plat.tiles[cell] = TILE.lawn;
}

function lineWith(dice: Dice, draft: Draft, block: Block, choose: () => BuildingKind): void {
  const { plat } = draft;
  const order = () => {
    const kind = choose();
    const { width, height } = FOOTPRINTS[kind];
    return { kind, width: dice.roll(width), height: dice.roll(height) };
  };
  let wanted = order();
  for (const cell of block.cells) {
    if (plat.tiles[cell] !== TILE.yard) continue;
    const box = fitAt(plat, cell, wanted.kind, wanted);
    const doorway = box && doorwayOf(plat, box);
    if (!box || !doorway) continue;
    build(draft, wanted.kind, box, doorway);
    if (LAYOUTS[block.ward.kind].isDetached) plat.fill(inset(box, -1), TILE.lawn, VACANT);
    wanted = order();
  }
}

/** The box nearest the wanted size that has its top left in a cell, if one that suits the kind fits. */
function fitAt(plat: Plat, cell: number, kind: BuildingKind, wanted: Size): Box | undefined {
  const least = FOOTPRINTS[kind];
  let room = wanted.width + SLACK + 1;
  let height = 0;
  for (; height < wanted.height; height++) {
    let run = 0;
    while (run < room && plat.tiles[cell + height * plat.width + run] === TILE.yard) run++;
    if (run < least.width.min) break;
    room = run;
  }
  if (height < least.height.min) return undefined;
  const { x, y } = plat.pointAt(cell);
  return { x, y, width: room > wanted.width + SLACK ? wanted.width : room, height };
}
