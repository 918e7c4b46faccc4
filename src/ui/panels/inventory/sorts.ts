/** How each sort is named, and the figure that it adds to the rows. */
import { THEME } from "../../../art/theme.ts";
import { type Line, span } from "../../../core/spans.ts";
import type { Quote } from "../../../game/items/prices.ts";
import { type Sort, strengthOf } from "../../../game/items/sorting.ts";
import type { Stack } from "../../../world/gear/item.ts";
import { durabilityText, perKiloText } from "./figures.ts";

/** A column of figures beside the names. */
export interface Figure {
  head: string;
  of(stack: Stack, quote: Quote | undefined): string;
}

interface SortEntry {
  name: string;
  /** For the head of a list, where the name is too long. */
  short?: string;
  /** What comes first: as it is, and turned round. */
  ways: readonly [string, string];
  /** What it sorts by, where the rows don't show that already. */
  figure?: Figure;
}

export const SORTS: Readonly<Record<Sort["by"], SortEntry>> = {
  name: { name: "name", ways: ["from A to Z", "from Z to A"] },
  weight: { name: "weight", ways: ["heaviest first", "lightest first"] },
  price: { name: "price", ways: ["dearest first", "cheapest first"] },
  "price-per-kilo": {
    name: "price per kilo",
    short: "price/kg",
    ways: ["dearest first", "cheapest first"],
    figure: { head: "cr/kg", of: perKiloText },
  },
  durability: {
    name: "durability",
    ways: ["most worn first", "least worn first"],
    figure: {
      head: "left",
      of: ({ item }) => (item.category === "armour" ? durabilityText(item) : ""),
    },
  },
  strength: {
    name: "strength",
    ways: ["strongest first", "weakest first"],
    figure: { head: "str", of: ({ item }) => String(strengthOf(item) ?? "") },
  },
  recency: { name: "recency", ways: ["newest first", "oldest first"] },
};

/** "by weight ↓". */
export function sortCaption({ by, isReversed }: Sort): string {
  return `by ${SORTS[by].short ?? SORTS[by].name} ${isReversed ? "↑" : "↓"}`;
}

export function describeSort({ by, isReversed }: Sort): Line {
  const { name, ways } = SORTS[by];
  return [span(`Sorted by ${name}, ${ways[isReversed ? 1 : 0]}.`, THEME.text)];
}
