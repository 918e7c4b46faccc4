import type { Point } from "../../core/geometry.ts";
import type { ItemCommand } from "../items/commands.ts";
import type { Step } from "../turns/trip.ts";

export type CrawlCommand =
  /** Walks, or does what walking into the cell means: strikes, opens, reads, leaves. */
  | Step
  /** Steps until something changes. */
  | { type: "run"; step: Point }
  | { type: "fire"; at: Point }
  | { type: "wait" | "search" | "reload" | "closeDoor" | "abandon" }
  | ItemCommand;
