/** The mine or the vault that you have landed by. */
import { THEME } from "../../../art/theme.ts";
import { type Line, span } from "../../../core/spans.ts";
import { delveHere } from "../../../game/delves/hiring.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { DELVE_KINDS, delveLine } from "../../words/delves.ts";

/** Paragraphs, or none where there is neither. */
export function delveNotice(voyage: Voyage): Line[] {
  const site = delveHere(voyage);
  if (!site) return [];
  return [delveLine(voyage.delves, site), [span(DELVE_KINDS[site.game].sight, THEME.text)]];
}
