/** The ruin that you have landed by. */
import { THEME } from "../../../art/theme.ts";
import { APPROACHES } from "../../../content/ruins.ts";
import { type Line, span } from "../../../core/spans.ts";
import { ruinHere } from "../../../game/ruins/here.ts";
import { ruinVisit } from "../../../game/ruins/state.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { ruinLine } from "../../words/ruins.ts";

const VISITS = { new: "", entered: " You have been inside.", stripped: " You have stripped it." };

/** Paragraphs, or none where there is no ruin. */
export function ruinNotice(voyage: Voyage): Line[] {
  const site = ruinHere(voyage);
  if (!site) return [];
  const visit = span(VISITS[ruinVisit(voyage.ruins, site)], THEME.label);
  return [ruinLine(site), [span(APPROACHES[site.environment], THEME.text), visit]];
}
