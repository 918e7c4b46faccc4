/** The inventory on a screen of panels, by type; and under it, as room allows, spells and sights. */
import { THEME } from "../../../art/theme.ts";
import { ITEM_CLASSES, type ItemClass } from "../../../content/vault/rules.ts";
import { span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { plural } from "../../../core/words.ts";
import type { CarriedView, SpellView, VaultView } from "../../../game/vault/view.ts";
import { writeRows } from "../../turns/sights.ts";
import type { Column } from "../../widgets/column.ts";
import { carriedLabel, wornWords } from "./describe.ts";
import { sightRows } from "./side.ts";
import { costOf, spellLabel } from "./spells.ts";

/** A row of the screen, and what it lists. */
export type Listed = { row: Surface } & ({ item: CarriedView } | { spell: SpellView });

const UNCOUNTED: readonly ItemClass[] = ["armour", "food"];
/** A gap, a heading and a row. */
const LEAST_SECTION = 3;

export function writeBelongings(side: Column, view: VaultView, rowHere: () => Surface): Listed[] {
  const listed = writeInventory(side, view, rowHere);
  if (view.spells.length > 0 && side.rowsLeft >= view.spells.length + 2) {
    side.gap();
    side.heading("Spells");
    for (const spell of view.spells) {
      listed.push({ row: rowHere(), spell });
      side.pair(spellLabel(spell, view.hero), [span(costOf(spell), THEME.label)]);
    }
  }
  const sights = sightRows(view);
  if (sights.length > 0 && side.rowsLeft >= LEAST_SECTION + Math.min(1, sights.length - 1)) {
    side.gap();
    side.heading("In sight");
    writeRows(side, sights, side.rowsLeft);
  }
  return listed;
}

/** Short of room, the headings go first, and then the last things. */
function writeInventory(side: Column, { inventory }: VaultView, rowHere: () => Surface): Listed[] {
  const sorted = ITEM_CLASSES.flatMap((name) => inventory.filter((item) => item.class === name));
  const classes = new Set(sorted.map((item) => item.class));
  const hasHeadings = sorted.length + classes.size <= side.rowsLeft;
  const shown = sorted.length > side.rowsLeft ? sorted.slice(0, side.rowsLeft - 1) : sorted;
  const listed = shown.map((item, index) => {
    if (hasHeadings && item.class !== shown[index - 1]?.class)
      side.heading(UNCOUNTED.includes(item.class) ? item.class : plural(item.class));
    const row = rowHere();
    side.pair(carriedLabel(item, true), [span(wornWords(item), THEME.good)]);
    return { row, item };
  });
  const rest = sorted.length - shown.length;
  if (rest > 0) side.pair("", [span(`and ${rest} more`, THEME.label)]);
  if (sorted.length === 0) side.line([span("You carry nothing.", THEME.label)]);
  return listed;
}
