import type { TemplateKind } from "../templates.ts";

/**
 * Names in braces are filled in. Any phrase has {pay}, {due}, {home}, {place}, {places} and
 * {system}. By template there are also {den}, {dens}, {day}, {thing}, {quarry}, {beast}, {person},
 * {festival}, {goods}, {mine}, {depth}, and {event}, which is a clause.
 */
interface Work {
  /** What is wanted. */
  asks: readonly string[];
  /** Each must follow from any of the asks. Keep their number and the asks' coprime. */
  asides: readonly string[];
  thanks: string;
  regret: string;
}

export interface Voice {
  work: Readonly<Record<TemplateKind, Work>>;
  /** How any pitch may end. */
  bargains: readonly string[];
  /** These follow `thanks`, and `regret`. */
  blessings: readonly string[];
  reproaches: readonly string[];
  gaveUp: readonly string[];
  opened: readonly string[];
  survivorDied: readonly string[];
}
