/** What there is to do at a counter besides dealing. Each opens a screen of its own. */
import { THEME } from "../../../art/theme.ts";
import { span } from "../../../core/spans.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { CONTRACT_SIGN } from "../../words/contracts/names.ts";
import { openBoard } from "../board/scene.ts";
import { consult, counselLabel, hasCounsel } from "../thread/consult.ts";
import { labelOf, type Row } from "./counter.ts";

export function counselRows(voyage: Voyage, venue: "scholar" | "tavern"): Row[] {
  if (!hasCounsel(voyage, venue)) return [];
  return [
    {
      label: labelOf(span("☼", THEME.money), counselLabel(voyage, venue)),
      figures: [],
      about: ["It costs nothing to ask."],
      aside: { verb: "ask", open: (journey) => consult(journey, venue) },
    },
  ];
}

export const TAVERN_BOARD_ROW: Row = {
  label: labelOf(CONTRACT_SIGN, "the notice board"),
  figures: [],
  about: ["People pin up work here: trouble to be seen to, mostly."],
  aside: { verb: "read", open: (journey) => openBoard(journey, "tavern") },
};
