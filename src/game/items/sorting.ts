/** In the order that `o` steps through them. */
export const SORT_KEYS = [
  "name",
  "weight",
  "price",
  "price-per-kilo",
  "durability",
  "strength",
  "recency",
] as const;

export interface Sort {
  by: (typeof SORT_KEYS)[number];
  isReversed: boolean;
}
