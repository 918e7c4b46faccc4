import { THEME } from "../../art/theme.ts";
import type { ArmourKind } from "../../content/armour.ts";
import type { WeaponKind } from "../../content/weapons.ts";
import type { Seed } from "../../core/seed.ts";
import { span } from "../../core/spans.ts";
import { armour, type GearQuery, weapons } from "../../records/gear.ts";
import type { Source } from "../formats/printer.ts";
import { ARMOUR_TABLE, WEAPON_TABLE } from "../text/gear.ts";
import { type Table, tableLines } from "../text/table.ts";

export function weaponsSource(query: GearQuery<WeaponKind>): Source {
  return tableSource(WEAPON_TABLE, (seed) => weapons(seed, query));
}

export function armourSource(query: GearQuery<ArmourKind>): Source {
  return tableSource(ARMOUR_TABLE, (seed) => armour(seed, query));
}

function tableSource<Row extends object>(
  table: Table<Row>,
  records: (seed: Seed) => Iterable<Row>,
): Source {
  return {
    isSingle: false,
    records,
    loadText: async () =>
      function* (seed, { isBatch }) {
        if (isBatch) yield [span(`Seed ${seed}`, THEME.bright)];
        yield* tableLines(table, records(seed));
        if (isBatch) yield [];
      },
  };
}
