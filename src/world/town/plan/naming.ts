/** The last pass over a plan, which names its quarters and buildings. */
import { LANDMARKS } from "../../../content/town/buildings.ts";
import { LAYOUTS } from "../../../content/town/streets/layouts.ts";
import type { Dice } from "../../../core/dice.ts";
import type { Steps } from "../../../core/gradual.ts";
import { isNameIn } from "../../../core/tables.ts";
import { nameBuilding, nameQuarter } from "../names.ts";
import type { Building, Quarter } from "../types.ts";
import { type Draft, wardAt } from "./draft.ts";
import { TILE } from "./plat.ts";

/** How often a name is rolled again before a repeat is let stand. */
const REROLLS = { prominent: 200, ordinary: 1 };

export function nameQuarters(dice: Dice, { wards, charter }: Draft): Quarter[] {
  const taken = new Set<string>();
  return wards.map(({ kind, outline }) => ({
    name: freshName(taken, REROLLS.prominent, () => nameQuarter(dice, charter.people, kind)),
    kind,
    outline,
  }));
}

/** Names each building and bars some doors: never a landmark's, nor the first of its kind. */
export function* registerBuildings(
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
    const name = freshName(taken, isLandmark ? REROLLS.prominent : REROLLS.ordinary, () =>
      nameBuilding(dice.names, charter.people, kind),
    );
    const quarter = quarters[ward ? draft.wards.indexOf(ward) : 0]?.name ?? "";
    const id = index + 1;
    buildings.push({ id, kind, name, quarter, x, y, width, height, door, doorstep, isBarred });
  }
  return buildings;
}

function freshName(taken: Set<string>, rerolls: number, roll: () => string): string {
  let name = roll();
  for (let again = 0; again < rerolls && taken.has(name); again++) name = roll();
  taken.add(name);
  return name;
}
