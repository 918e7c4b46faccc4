import { LANDS } from "../../../content/town/streets/lands.ts";
import { LAYOUTS } from "../../../content/town/streets/layouts.ts";
import type { Dice } from "../../../core/dice.ts";
import type { Point } from "../../../core/geometry.ts";
import type { Block } from "./blocks.ts";
import type { Draft } from "./draft.ts";
import { type Plat, ROW, TILE, tileSet, VACANT } from "./plat.ts";
import { post, stand } from "./standing.ts";

const SMALLEST_PARK = 70;
const SMALLEST_WITH_POND = 130;
const POOLS_TO_A_POND = 3;
/** These three are in columns. */
const SMALLEST_POOL = 2.2;
const BANK_WIDTH = 2.4;
const STATUE_GROUND = 4.5;
/** The share of a bank's flowers that give way to grass. */
const THINNING = 0.75;
const BEDS_PER_CELL = 0.012;
const UNDER_PONDS = tileSet("yard", "flowers");
/** On the driest worlds, this share of the gardens' parks are built over. */
const DRY_LOSS = 0.5;

/** The largest block of every garden quarter is a park, whatever the world. */
export function chooseParks(dice: Dice, draft: Draft, blocks: readonly Block[]): Set<Block> {
  const { parks } = LANDS[draft.charter.terrain];
  const bySize = blocks.toSorted((a, b) => b.cells.length - a.cells.length);
  const chosen = bySize.filter((block) => {
    const { ward, cells } = block;
    if (ward.kind === "gardens" && bySize.find((other) => other.ward === ward) === block)
      return true;
    const chance = parks + LAYOUTS[ward.kind].parks * (parks === 0 ? DRY_LOSS : 1);
    return cells.length >= SMALLEST_PARK && dice.chance(chance);
  });
  return new Set(chosen);
}

export function layParks(dice: Dice, draft: Draft, parks: ReadonlySet<Block>): void {
  for (const park of parks) layPark(dice, draft, park);
  for (const { cells } of parks) post(draft, "gardener", draft.plat.pointAt(dice.pick(cells)), 3);
}

/** Grass and flower beds, round a pond or a statue. Trees come later. */
function layPark(dice: Dice, draft: Draft, { cells, centre }: Block): void {
  const { plat } = draft;
  const radius = Math.sqrt((cells.length * ROW) / Math.PI) * LANDS[draft.charter.terrain].ponds;
  if (radius > 0 && cells.length >= SMALLEST_WITH_POND) digPond(dice, plat, centre, radius);
  else {
    plat.disc(centre, STATUE_GROUND, TILE.path, VACANT);
    stand(plat, centre, TILE.statue, tileSet("path"));
  }
  for (const cell of cells) {
    const isThinned = plat.tiles[cell] === TILE.flowers && dice.chance(THINNING);
    if (plat.tiles[cell] === TILE.yard || isThinned) plat.tiles[cell] = TILE.lawn;
  }
  const lawn = tileSet("lawn");
  for (let bed = 0; bed < cells.length * BEDS_PER_CELL; bed++) {
    plat.disc(plat.pointAt(dice.pick(cells)), dice.between(1, 2.3), TILE.flowers, lawn);
  }
}

/** A few pools that run together, with flowers round them. */
function digPond(dice: Dice, plat: Plat, centre: Point, radius: number): void {
  const pools = Array.from({ length: POOLS_TO_A_POND }, () => ({
    x: centre.x + dice.between(-0.8, 0.8) * radius,
    y: centre.y + (dice.between(-0.5, 0.5) * radius) / ROW,
    radius: Math.max(SMALLEST_POOL, radius * dice.between(0.6, 0.95)),
  }));
  for (const pool of pools) plat.disc(pool, pool.radius, TILE.pond, UNDER_PONDS);
  for (const pool of pools) plat.disc(pool, pool.radius + BANK_WIDTH, TILE.flowers, VACANT);
}
