import type { Chart } from "../../art/derelict/chart.ts";
import { CATEGORIES, GUN_GLYPH } from "../../content/items.ts";
import { TILES, type TileKind } from "../../content/tiles.ts";
import type { Line } from "../../core/spans.ts";
import { namesOf } from "../../core/tables.ts";
import type { Derelict } from "../../world/derelict/derelict.ts";
import { itemGlyph } from "../../world/gear/describe.ts";
import { keyed } from "./page.ts";

const GUNS = { heading: "Guns", glyph: GUN_GLYPH, colour: CATEGORIES.weapon.colour };

/** What each glyph on a derelict's plan stands for, but for the monsters. */
export function legendOf(derelict: Derelict, chart: Chart): Line[] {
  return [...terrain(chart), ...loot(derelict)];
}

/** Walls and pipes change shape as they join, so each tile is shown as it is most often drawn. */
function terrain({ marks }: Chart): Line[] {
  const glyphs: Partial<Record<TileKind, string[]>> = {};
  for (const { kind, glyph, isLabel } of marks) {
    if (kind === "space" || isLabel) continue;
    glyphs[kind] ??= [];
    glyphs[kind].push(glyph);
  }
  return namesOf(TILES).flatMap((kind) => {
    const glyph = commonest(glyphs[kind] ?? []);
    return glyph ? [keyed(glyph, TILES[kind].colour, TILES[kind].name)] : [];
  });
}

function loot({ items }: Derelict): Line[] {
  const drawn = new Set(items.map(({ item }) => itemGlyph(item)));
  return [GUNS, ...Object.values(CATEGORIES)]
    .filter(({ glyph }) => drawn.has(glyph))
    .map(({ glyph, colour, heading }) => keyed(glyph, colour, heading.toLowerCase()));
}

function commonest(glyphs: string[]): string | undefined {
  const groups = [...Map.groupBy(glyphs, (glyph) => glyph).values()];
  return groups.sort((a, b) => b.length - a.length)[0]?.[0];
}
