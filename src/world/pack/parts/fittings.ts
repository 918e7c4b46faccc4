/** The traps and the terrain of `lvl.cfg`. */
import { USUAL_TERRAIN } from "../../../content/packs/usual.ts";
import { TERRAINS } from "../../../content/vault/terrain.ts";
import { GROUND, TRAP } from "../forms/levels.ts";
import { spelt } from "../grammar/arguments.ts";
import type { Entries } from "../grammar/entries.ts";
import type { Faults } from "../grammar/faults.ts";
import { eachOf } from "../grammar/fields.ts";
import type { Pack, TrapKind } from "../types.ts";
import type { ItemFinder } from "./items.ts";
import { Register } from "./register.ts";

export function trapsOf(file: Entries, find: ItemFinder, faults: Faults): TrapKind[] {
  const names = new Register("a trap", faults);
  return file.of(TRAP).map(({ header, values }) => {
    names.add(header);
    const { look, odds, does, item, sayings } = values;
    const description = values.description ?? "";
    return {
      name: header.text,
      ...look,
      odds,
      does,
      item: item && find(item),
      sayings,
      description,
    };
  });
}

export function terrainOf(file: Entries, faults: Faults): Pack["terrain"] {
  const entries = file.of(GROUND);
  const names = new Register("a terrain", faults);
  for (const { header, place } of entries) names.add({ ...place, text: spelt(header) });
  return eachOf(TERRAINS, (terrain) => {
    const usual = USUAL_TERRAIN[terrain];
    const values = entries.find(({ header }) => header === terrain)?.values;
    return { ...usual, ...values?.look, name: values?.name ?? usual.name };
  });
}
