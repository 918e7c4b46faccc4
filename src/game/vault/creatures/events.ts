import type { Who } from "../events.ts";
import type { Seen, Shown } from "../view.ts";

export type CreatureEvent =
  | { type: "woke" | "unmasked" | "gazed"; who: Seen }
  | { type: "gripped" | "vanished"; who: Who }
  | { type: "stole"; who: Who; item: Shown };
