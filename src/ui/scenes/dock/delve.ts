/** The mine or the vault that you have landed by. */
import { THEME } from "../../../art/theme.ts";
import { type Line, span } from "../../../core/spans.ts";
import { delveHere } from "../../../game/delves/hiring.ts";
import { frameAt } from "../../../game/delves/state.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { DELVE_KINDS, delveLine } from "../../words/delves.ts";

/** Paragraphs, or none where there is neither. */
export function delveNotice(voyage: Voyage): Line[] {
  const site = delveHere(voyage);
  if (!site) return [];
  return [delveLine(voyage.delves, site), [span(DELVE_KINDS[site.game].sight, THEME.text)]];
}

/** What the key beside that notice does. */
export function delveHint(voyage: Voyage): string {
  const site = delveHere(voyage);
  return site && frameAt(voyage.delves, site) ? "go on with your frame" : "send a frame down";
}
