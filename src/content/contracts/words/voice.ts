/**
 * What one people's clients say. Names in braces are filled in. Any phrase has {pay}, {due}, {home},
 * {place}, {places} and {system}. By template there are also {den}, {dens}, {day}, {thing}, {quarry},
 * {beast}, {person}, {festival}, {goods}, {mine}, {depth}, and {event}, which is a clause.
 */
import type { TemplateKind } from "../templates.ts";

type Phrases = readonly string[];

interface Work {
  /** What is wanted. */
  asks: Phrases;
  /** Each must follow from any of the asks. Keep their number and the asks' coprime. */
  asides: Phrases;
}

/** Each phrase must suit any of its template's asks. */
interface Ending {
  thanks: Phrases;
  regrets: Phrases;
}

/** On a notice. */
export interface Pitches {
  work: Readonly<Record<TemplateKind, Work>>;
  /** How any pitch may end. */
  bargains: Phrases;
}

/** When the work is over. */
export interface Partings {
  endings: Readonly<Record<TemplateKind, Ending>>;
  /** These follow `thanks`, and `regrets`. */
  blessings: Phrases;
  reproaches: Phrases;
  gaveUp: Phrases;
  opened: Phrases;
  survivorDied: Phrases;
}

export type Voice = Pitches & Partings;
