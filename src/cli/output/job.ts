import type { ColourChoice } from "../colour.ts";
import type { Part, PartGroups, Source } from "../source.ts";
import type { Destination } from "./destination.ts";
import type { Progress } from "./progress.ts";

/** One call of a generator, read and checked. */
export interface Job<P extends Part> {
  command: string;
  source: Source<P>;
  parts: PartGroups<P>;
  /** Whether there may be several seeds. */
  isBatch: boolean;
  destination: Destination;
  progress: Progress;
  colour: ColourChoice | undefined;
  isAscii: boolean;
  isForPlayers: boolean;
  cellSize: number | undefined;
}
