import { packChart } from "./chart.ts";
import { pack, unpack } from "./packing.ts";
import type { Inheritance, MineState } from "./state.ts";

/**
 * The maps for the next of the line: all that this hero saw or inherited, and whatever else the
 * line has `kept` of the same mine since this game began.
 */
export function inheritanceFrom(state: MineState, kept: Inheritance = {}): Inheritance {
  const { mine, path, chart, visits } = state;
  const maps = { ...kept };
  const add = (floor: string, packed: string) => {
    const known = maps[floor] ?? "";
    if (known === "" || known === packed) {
      maps[floor] = packed;
      return;
    }
    const [one, other] = [unpack(mine, known), unpack(mine, packed)];
    maps[floor] = pack(mine, (cell) => one[cell] === 1 || other[cell] === 1);
  };
  for (const [floor, packed] of Object.entries(state.maps)) add(floor, packed);
  for (const [floor, { seen }] of Object.entries(visits)) add(floor, seen);
  add(path, packChart(mine, chart));
  return maps;
}
