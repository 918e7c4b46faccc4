import type { People } from "../../content/peoples.ts";
import type { Role } from "../../content/town/roles.ts";
import type { Building, Quarter, TownTile } from "../../world/town/types.ts";
import type { WalkCommand, WalkEvent } from "../walk/walk.ts";
import type { Fixture } from "./fixtures.ts";

/** `leave` goes straight out to the street. */
export type TownCommand = WalkCommand | { type: "talk" } | { type: "wait" } | { type: "leave" };

export type TownEvent =
  | Exclude<WalkEvent, { type: "bumped" }>
  | { type: "noticed"; tile: TownTile }
  | { type: "entered" | "left" | "barred" | "found"; building: Building }
  | { type: "reachedCounter"; building: Building }
  | { type: "reachedFixture"; fixture: Fixture }
  /** From the palace's door. */
  | { type: "turnedAway"; people: People; standing: number }
  | { type: "reachedShip" | "nobodyNear" }
  | { type: "crossedInto"; quarter: Quarter }
  | { type: "heard"; role: Role; words: string };
