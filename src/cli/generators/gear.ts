import { THEME } from "../../art/theme.ts";
import type { ArmourKind } from "../../content/armour.ts";
import type { WeaponKind } from "../../content/weapons.ts";
import type { Seed } from "../../core/seed.ts";
import { span } from "../../core/spans.ts";
import { armour, type GearQuery, weapons } from "../../records/gear.ts";
import type { ArmourRecord, WeaponRecord } from "../../records/schemas.ts";
import type { Source } from "../source.ts";
import { ARMOUR_TABLE, WEAPON_TABLE } from "../text/gear.ts";
import { type Table, tableLines } from "../text/table.ts";
import { type ListPart, listSource } from "./list.ts";

export function weaponsSource(query: GearQuery<WeaponKind>): Source<ListPart<WeaponRecord>> {
  return tableSource<WeaponRecord>(WEAPON_TABLE, (seed) => weapons(seed, query));
}

export function armourSource(query: GearQuery<ArmourKind>): Source<ListPart<ArmourRecord>> {
  return tableSource<ArmourRecord>(ARMOUR_TABLE, (seed) => armour(seed, query));
}

function tableSource<Row extends object>(
  table: Table<Row>,
  rowsOf: (seed: Seed) => Iterable<Row>,
): Source<ListPart<Row>> {
  return listSource(
    rowsOf,
    async () =>
      function* ({ seed, records }, { isBatch }) {
        if (isBatch) yield [span(`Seed ${seed}`, THEME.bright)];
        yield* tableLines(table, records());
        if (isBatch) yield [];
      },
  );
}
