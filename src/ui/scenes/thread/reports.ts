/** What is said beside the instrument, and in the journal. */

import { THEME } from "../../../art/theme.ts";
import { PARTS } from "../../../content/thread/parts.ts";
import { span } from "../../../core/spans.ts";
import { capitalised, listed } from "../../../core/words.ts";
import { heldPieces, riddledSign } from "../../../game/thread/known.ts";
import { soughtPiece } from "../../../game/thread/state.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { systemOf } from "../../../world/space/system.ts";
import { LONGEST_GAP_DAYS } from "../../../world/thread/finale.ts";
import type { Piece } from "../../../world/thread/types.ts";
import type { Row } from "../../widgets/report.ts";
import { advice, engraved } from "./words.ts";

export const GIFT =
  "The Orrery is yours, and can be set to any sky. You now have the almanac of every system that you have been to, and of every one that you reach.";

/** The clue in hand, or what the finished instrument says. */
export function leadRows(voyage: Voyage): Row[] {
  if (voyage.thread.epilogue) return [{ prose: GIFT }];
  const piece = soughtPiece(voyage);
  const next: Row = { prose: [span(advice(voyage), THEME.bright)] };
  if (!piece) {
    const again = `If you miss it, the dial will show another day, within ${LONGEST_GAP_DAYS} more.`;
    return [{ heading: "The dial" }, next, { prose: again }];
  }
  const last = heldPieces(voyage).at(-1);
  const heading = `Cut ${last ? PARTS[last.part].cut : "in the plate"}`;
  return [{ heading }, { prose: engraved(piece.clue) }, ...starRows(voyage), next];
}

export function pieceRows({ title, part }: Piece): Row[] {
  return [
    { prose: `${capitalised(title)} is the Orrery's ${PARTS[part].name}. ${PARTS[part].about}` },
  ];
}

function starRows(voyage: Voyage): Row[] {
  const sign = riddledSign(voyage);
  if (!sign) return [];
  const names = sign.stars.map((n) => systemOf(voyage.seed, n).name);
  return [{ prose: `The stars of ${sign.name} are marked on your star map: ${listed(names)}.` }];
}
