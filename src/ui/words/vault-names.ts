/** Creatures, items and figures by name, each in its own colour; and what wording an event takes. */

import { THEME } from "../../art/theme.ts";
import { legible } from "../../art/vault/figures.ts";
import type { Colour } from "../../core/colour.ts";
import { type Line, type Span, span } from "../../core/spans.ts";
import type { VaultEvent, Who } from "../../game/vault/events.ts";
import type { Named, VaultView } from "../../game/vault/view.ts";

/** What an event is worded in the light of. */
export interface Occasion {
  /** The events on either side of it. */
  previous: VaultEvent | undefined;
  next: VaultEvent | undefined;
  /** As things stand once all the events are over. */
  view: VaultView;
  /** One of several ways of saying a thing: the same one whenever that turn is told. */
  pick<Way>(...ways: [Way, ...Way[]]): Way;
}

export type EventOf<Type extends VaultEvent["type"]> = VaultEvent & { type: Type };

export type Wordings = {
  [Type in VaultEvent["type"]]: (event: EventOf<Type>, occasion: Occasion) => Line | undefined;
};

export function named({ name, colour }: Named): Span {
  return span(name, legible(colour));
}

export function theFoe(who: Who): Line {
  return who ? [span("the ", THEME.bright), named(who)] : [span("something", THEME.bright)];
}

/** "your +1 ring mail", from "+1 ring mail" or "a +1,+1 mace". */
export function yourItem(item: Named): Line {
  return [span("your ", THEME.bright), bareItem(item)];
}

export function theItem(item: Named): Line {
  return [span("the ", THEME.bright), bareItem(item)];
}

export function bareItem(item: Named): Span {
  return named({ ...item, name: item.name.replace(/^(?:an?|the) /, "") });
}

/** A row of a list: a symbol, and its name. */
export function symbolLabel({ glyph, colour, name }: Named, ink: Colour = THEME.text): Line {
  return [span(`${glyph} `, legible(colour)), span(name, ink)];
}

export const good = (text: string): Line => [span(text, THEME.good)];
export const bad = (text: string): Line => [span(text, THEME.warning)];
export const dire = (text: string): Line => [span(text, THEME.danger)];
export const quiet = (text: string): Line => [span(text, THEME.text)];
