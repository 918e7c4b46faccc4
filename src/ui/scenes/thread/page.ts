/** The journal's page for the Great Orrery. */
import { THEME } from "../../../art/theme.ts";
import { paintInstrument } from "../../../art/thread/instrument.ts";
import { span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { capitalised } from "../../../core/words.ts";
import { heldParts, heldPieces, knownSpot } from "../../../game/thread/known.ts";
import { soughtPiece, taleFor } from "../../../game/thread/state.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import type { Navigator } from "../../scene.ts";
import { dayNumber } from "../../words/days.ts";
import type { Entry, Page } from "../journal/page.ts";
import { showEnding } from "./ending.ts";
import { InstrumentScene } from "./instrument.ts";
import { leadRows, pieceRows } from "./reports.ts";
import { engraved, ORRERY_SIGN } from "./words.ts";

export const ORRERY_PAGE: Page = {
  name: "Orrery",
  empty:
    "They say that someone once built the whole sky in brass. Ask in a tavern, or at a scholar's.",
  sections(voyage) {
    if (voyage.thread.begunDay === null) return [];
    return [
      {
        heading: "The Great Orrery",
        columns: ["", "Day"],
        entries: [leadEntry(voyage), instrumentEntry(voyage)],
      },
      { heading: "Pieces", columns: ["", "Day"], entries: pieceEntries(voyage) },
    ];
  },
};

function painterOf(voyage: Voyage) {
  return (view: Surface) => paintInstrument(view, heldParts(voyage), 0);
}

function leadEntry(voyage: Voyage): Entry {
  const { appointment, epilogue } = voyage.thread;
  const piece = soughtPiece(voyage);
  const entry = {
    sign: ORRERY_SIGN,
    cells: ["", appointment ? dayNumber(appointment.day) : ""],
    detail: () => leadRows(voyage),
    picture: { paint: painterOf(voyage) },
  };
  if (epilogue)
    return {
      ...entry,
      name: "The ending",
      open: (navigator: Navigator) => showEnding(navigator, voyage),
    };
  const name = piece ? `Find ${piece.title}` : "See the alignment";
  return { ...entry, name, spot: knownSpot(voyage), keywords: piece?.clue ?? "" };
}

function instrumentEntry(voyage: Voyage): Entry {
  const { name, story } = taleFor(voyage).maker;
  const rows = () => [{ heading: name }, { prose: story }, ...leadRows(voyage)];
  return {
    sign: span("¶", THEME.label),
    name: "The instrument, and its maker",
    cells: ["", dayNumber(voyage.thread.begunDay ?? 0)],
    keywords: story,
    detail: () => [{ prose: story }],
    picture: { paint: painterOf(voyage) },
    open: (navigator: Navigator) =>
      navigator.push(new InstrumentScene(navigator, heldParts(voyage), rows())),
  };
}

function pieceEntries(voyage: Voyage): Entry[] {
  return heldPieces(voyage).map((piece, at) => ({
    sign: span("•", ORRERY_SIGN.colour),
    name: capitalised(piece.title),
    cells: ["", dayNumber(voyage.thread.foundDays[at] ?? 0)],
    spot: { system: piece.system, place: "place" in piece ? piece.place : undefined },
    detail: () => [
      ...pieceRows(piece),
      { heading: "What led to it" },
      { prose: engraved(piece.clue) },
    ],
    picture: { paint: (view) => paintInstrument(view, [piece.part], 0) },
  }));
}
