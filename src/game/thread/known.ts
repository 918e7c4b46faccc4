/** What you have of the Great Orrery, and what you know of where it leads. */

import type { Part } from "../../content/thread/parts.ts";
import type { Constellation } from "../../world/sky/types.ts";
import type { Piece } from "../../world/thread/types.ts";
import type { Location } from "../logbook/logbook.ts";
import type { Voyage } from "../voyage/voyage.ts";
import { hulkOf, needsHulk } from "./hulks.ts";
import { finaleFor } from "./progress.ts";
import { soughtPiece, taleFor } from "./state.ts";
import { holyDayFor } from "./terms.ts";

/** Where the thread leads next, as far as you know. */
export function knownSpot(voyage: Voyage): Location | undefined {
  const { search, appointment, epilogue } = voyage.thread;
  if (appointment && !epilogue) {
    const { system, seenFrom } = finaleFor(voyage);
    return { system, place: seenFrom };
  }
  const piece = soughtPiece(voyage);
  if (!piece || search.insight === "riddle") return undefined;
  const { system } = piece;
  if (search.insight === "system") return { system };
  if (piece.type === "graveyard" || needsHulk(voyage, piece))
    return { system, place: hulkOf(voyage)?.place };
  const isHoly = piece.type === "seat" && piece.keeper.way === "festival" && search.hasMetKeeper;
  return { system, place: isHoly ? holyDayFor(voyage, piece).place : piece.place };
}

/** The sign that an unsolved clue names, if you have been under that sky or have its almanac. */
export function riddledSign(voyage: Voyage): Constellation | undefined {
  const { thread, visited, almanacs } = voyage;
  const sky = soughtPiece(voyage)?.sky;
  if (!sky || thread.search.insight !== "riddle") return undefined;
  return [...visited, ...almanacs.systems].includes(sky.system) ? sky.sign : undefined;
}

export function heldPieces(voyage: Voyage): Piece[] {
  return taleFor(voyage).pieces.slice(0, voyage.thread.foundDays.length);
}

export function heldParts(voyage: Voyage): Part[] {
  return heldPieces(voyage).map(({ part }) => part);
}
