/** A screen in words, which a screen reader's user gets in place of its picture. */
export interface Narration {
  /** Where you are and how you stand, a fact or two to a line. They change only when the facts do. */
  status: readonly string[];
  /** What is around you, or what there is to choose from: one thing a line, nearest first. */
  items: readonly string[];
  /** Which item has the focus, if one is picked out. */
  focus?: number | undefined;
}
