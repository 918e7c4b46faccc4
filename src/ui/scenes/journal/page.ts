/** What a page of the journal is made of. Layout, search, the mouse and narration come with it. */
import type { Size } from "../../../core/geometry.ts";
import type { Span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import type { Contract } from "../../../game/contracts/state.ts";
import type { Location } from "../../../game/logbook/logbook.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import type { Navigator } from "../../scene.ts";
import type { Text } from "../../widgets/column.ts";
import type { Row } from "../../widgets/report.ts";

export interface Page {
  name: string;
  /** What it says while it has no entries: how to get some. */
  empty: string;
  sections(voyage: Voyage): Section[];
}

export interface Section {
  heading: string;
  /** The headings of its entries' cells. The first column is words, and goes if room is short. */
  columns: readonly string[];
  entries: Entry[];
}

export interface Entry {
  sign: Span;
  name: string;
  cells: readonly Text[];
  /** It no longer matters, and is dimmed. */
  isPast?: boolean;
  /** Where the maps can show it. */
  spot?: Location | undefined;
  /** Choosing it does this, in place of showing the map. */
  open?: ((navigator: Navigator) => void) | undefined;
  /** An open contract, which can be given up from here. */
  contract?: Contract | undefined;
  /** What else a search finds it by. */
  keywords?: string;
  /** Asked for only when it is picked out. */
  detail(): Row[];
  picture?: Picture | undefined;
}

export interface Picture {
  paint(view: Surface): void;
  /** Work ahead, for one that is slow to paint the first time. */
  prepare?(view: Size): Iterable<unknown>;
}
