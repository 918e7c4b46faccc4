/** The last pass over a plan: whatever can't be walked to is closed off, and the rest is named. */
import { LANDMARKS } from "../../../content/town/buildings.ts";
import { LAYOUTS } from "../../../content/town/streets/layouts.ts";
import type { Dice } from "../../../core/dice.ts";
import type { Point } from "../../../core/geometry.ts";
import type { Steps } from "../../../core/gradual.ts";
import { isNameIn } from "../../../core/tables.ts";
import { nameBuilding, nameQuarter } from "../names.ts";
import type { Building, Quarter } from "../types.ts";
import { type Draft, wardAt } from "./draft.ts";
import { TILE, WALKABLE } from "./plat.ts";

/** How often a name is rolled again before a repeat is let stand. */
const REROLLS = { prominent: 200, ordinary: 1 };

/** Afterwards, every walkable cell that nobody stands on can be walked to from the landing, four ways. */
export function closeOff(draft: Draft, landing: Point): void {
  const { plat } = draft;
  const { tiles, width } = plat;
  const reached = reachedFrom(draft, landing);
  const isReached = (cell: Point) => reached[plat.indexOf(cell)] === 1;
  for (const plot of draft.plots) if (!isReached(plot.doorstep)) plat.fill(plot, TILE.court);
  draft.plots = draft.plots.filter((plot) => isReached(plot.doorstep));
  draft.residents = draft.residents.filter((resident) =>
    [1, -1, width, -width].some((step) => reached[plat.indexOf(resident) + step]),
  );
  for (const resident of draft.residents) reached[plat.indexOf(resident)] = 1;
  const wilderness = draft.charter.terrain === "jungle" ? TILE.growth : TILE.boulder;
  for (let cell = 0; cell < tiles.length; cell++) {
    if (!reached[cell] && WALKABLE[tiles[cell] ?? 0])
      tiles[cell] = plat.wards[cell] ? TILE.court : wilderness;
  }
}

function reachedFrom({ plat, residents }: Draft, start: Point): Uint8Array {
  const { tiles, width } = plat;
  const open = new Uint8Array(tiles.length);
  for (let cell = 0; cell < tiles.length; cell++) open[cell] = WALKABLE[tiles[cell] ?? 0] ?? 0;
  for (const resident of residents) open[plat.indexOf(resident)] = 0;
  const reached = new Uint8Array(tiles.length);
  const queue = new Int32Array(tiles.length);
  let length = 0;
  const visit = (cell: number) => {
    if (!open[cell]) return;
    open[cell] = 0;
    reached[cell] = 1;
    if (tiles[cell] !== TILE.door) queue[length++] = cell;
  };
  visit(plat.indexOf(start));
  for (let next = 0; next < length; next++) {
    const cell = queue[next] ?? 0;
    if (cell % width > 0) visit(cell - 1);
    if (cell % width < width - 1) visit(cell + 1);
    if (cell >= width) visit(cell - width);
    if (cell + width < tiles.length) visit(cell + width);
  }
  return reached;
}

function unused(taken: Set<string>, rerolls: number, roll: () => string): string {
  let name = roll();
  for (let again = 0; again < rerolls && taken.has(name); again++) name = roll();
  taken.add(name);
  return name;
}

export function nameQuarters(dice: Dice, { wards, charter }: Draft): Quarter[] {
  const taken = new Set<string>();
  return wards.map(({ kind, outline }) => ({
    name: unused(taken, REROLLS.prominent, () => nameQuarter(dice, charter.people, kind)),
    kind,
    outline,
  }));
}

/** Names each building and bars some doors: never a landmark's, nor the first of its kind. */
export function* register(
  dice: { names: Dice; bars: Dice },
  draft: Draft,
  quarters: readonly Quarter[],
): Steps<Building[]> {
  const { plat, charter } = draft;
  const taken = new Set<string>();
  const kindsOpen = new Set<string>();
  const buildings: Building[] = [];
  for (const [index, { kind, door, doorstep, x, y, width, height }] of draft.plots.entries()) {
    yield;
    const ward = wardAt(draft, door);
    const isLandmark = isNameIn(LANDMARKS, kind);
    const mayBar = kindsOpen.has(kind) && !isLandmark;
    const isBarred = mayBar && dice.bars.chance(LAYOUTS[ward?.kind ?? "homes"].barred);
    kindsOpen.add(kind);
    if (isBarred) plat.set(door.x, door.y, TILE.barred);
    const name = unused(taken, isLandmark ? REROLLS.prominent : REROLLS.ordinary, () =>
      nameBuilding(dice.names, charter.people, kind),
    );
    const quarter = quarters[ward ? draft.wards.indexOf(ward) : 0]?.name ?? "";
    const id = index + 1;
    buildings.push({ id, kind, name, quarter, x, y, width, height, door, doorstep, isBarred });
  }
  return buildings;
}
