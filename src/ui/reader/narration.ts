import type { MessageStrip } from "../widgets/message-strip.ts";

/**
 * A screen in words, which a screen reader's user gets in place of its picture. Every line is
 * spoken again whenever it changes, so write plain phrases, without glyphs, columns or padding.
 * The scene's title and its keys are added for it, and long lines are wrapped.
 */
export interface Narration {
  /** Where you are and how you stand, a fact or two to a line. They change only when the facts do. */
  status: readonly string[];
  /** What is around you, or what there is to choose from: one thing a line, nearest first. */
  items: readonly string[];
  /** Which item has the focus, if one is picked out. For a text field, end the item with its text. */
  focus?: number | undefined;
  /** More about the item that has the focus. It has rows of its own, so that the list stays put. */
  detail?: readonly string[] | undefined;
  /**
   * A scene that shows messages gives `news: journey.messages`. Those since the last key are picked
   * out of it and told first, so `status` need not repeat them.
   */
  news?: Pick<MessageStrip, "messages"> | undefined;
}
