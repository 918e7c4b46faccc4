export const NAME_KINDS = ["person", "ship", "place", "star", "artifact"] as const;
export type NameKind = (typeof NAME_KINDS)[number];

/**
 * How one people makes names. In a shape, `{part}` stands for any entry of that part, and `{Part}`
 * for the same with a capital. An entry may name further parts in the same way.
 */
export interface Tongue {
  /** For each kind of name, its shapes and their relative chances. */
  shapes: Record<NameKind, Record<string, number>>;
  /** Each part's entries, separated by commas. An entry written twice comes up twice as often. */
  parts: Record<string, string>;
}

/** Parts that every people shares. */
export const COUNTING = {
  number: "Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Eleven, Twelve, Forty",
  ordinal: "First, Second, Third, Fourth, Fifth, Sixth, Seventh, Eighth, Ninth, Tenth, Last",
};
