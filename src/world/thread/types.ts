import type { People } from "../../content/peoples.ts";
import type { Custom } from "../../content/thread/keepers.ts";
import type { Part } from "../../content/thread/parts.ts";
import type { Constellation } from "../sky/types.ts";

export interface Maker {
  name: string;
  story: string;
  lastWords: string;
}

export interface Keeper extends Pick<Custom, "way" | "venue" | "role"> {
  name: string;
  people: People;
  asks: string;
  grants: string;
  /** What they want, if their way is a price, or a thing from a wreck. */
  price: number;
  token: string;
}

/** Where a piece lies. A graveyard's is aboard one of whatever wrecks are calling. */
export type Hiding =
  | { type: "seat"; system: number; place: string; keeper: Keeper }
  | { type: "graveyard"; system: number }
  | { type: "ruin"; system: number; place: string };

export type Piece = Hiding & {
  part: Part;
  /** As it stands in a sentence: "the Small Noon". */
  title: string;
  /** What leads to it. */
  clue: string;
  /** The sign among whose stars the clue chooses, and the system whose sky that is. */
  sky?: { system: number; sign: Constellation };
};

export interface Tale {
  maker: Maker;
  /** In the order in which they are found. */
  pieces: Piece[];
}
