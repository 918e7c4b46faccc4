/** What contracts and the Great Orrery hear of the rest of the game. */
import type { CrawlEnd } from "../crawl/events.ts";
import type { VoyageEvent } from "../voyage/commands.ts";

/** Somewhere that is played by the wreck's rules. */
export type CrawlSite =
  { type: "wreck"; id: string } | { type: "ruin"; system: number; place: string };

/** The voyage is already as the deed left it. `since` is the day on which it began. */
export type Deed = { since: number } & (
  | { type: "wentOn"; events: readonly VoyageEvent[] }
  | {
      type: "cameBack";
      /** A tipped-off wreck is on no map. */
      site: CrawlSite | null;
      ending: CrawlEnd["ending"];
      /** What became of the quarries and survivors planted there, by their tags. */
      fates: Readonly<Record<string, "slain" | "rescued" | "died">>;
    }
);
