/** Which events each people heeds, and whether it feasts or fasts for them. */
import type { People } from "../peoples.ts";
import type { Terrain } from "../terrains.ts";
import type { Aspect } from "./aspects.ts";

export type ObservanceKind = "festival" | "fast";

/** Something that is true of an event's worlds. */
export type Trait = "wet" | "unwanted" | "equals";

export const WET: readonly Terrain[] = ["ocean", "ice", "jungle", "ice-giant"];
export const GIANTS: readonly Terrain[] = ["gas-giant", "ice-giant"];
export const UNWANTED: readonly Terrain[] = ["barren", ...GIANTS];

export interface Custom {
  aspect: Aspect;
  only?: Trait;
  brings: ObservanceKind;
}

interface Heeding {
  /** The customs, as a player is told them. */
  rule: string;
  /** The first that fits an event is the one that counts. */
  customs: Readonly<Record<string, Custom>>;
}

export const HEEDING = {
  qaari: {
    rule: "The Qaari keep their accounts by the signs. They feast when the sun or a world of water, ice or jungle enters one, and for an alignment. They fast when a dry world does, or any backs into one.",
    customs: {
      pouring: { aspect: "entering", only: "wet", brings: "festival" },
      thirst: { aspect: "entering", brings: "fast" },
      recall: { aspect: "backing", brings: "fast" },
      reckoning: { aspect: "turning", brings: "festival" },
      caravan: { aspect: "alignment", brings: "festival" },
    },
  },
  cant: {
    rule: "The Cant watch the fire. They feast when a world is nearest the sun, when the sun enters a sign, and for an alignment. They fast when a world meets the sun, or stands in opposition.",
    customs: {
      stoking: { aspect: "perihelion", brings: "festival" },
      shift: { aspect: "turning", brings: "festival" },
      trial: { aspect: "hiding", brings: "fast" },
      chill: { aspect: "opposition", brings: "fast" },
      chord: { aspect: "alignment", brings: "festival" },
    },
  },
  "high-house": {
    rule: "The High House watches who is seen with whom. It feasts when equals meet (two giants, or two lesser worlds), and for an opposition or an alignment. It fasts when a giant meets a lesser world, or any world meets the sun.",
    customs: {
      match: { aspect: "meeting", only: "equals", brings: "festival" },
      scandal: { aspect: "meeting", brings: "fast" },
      duel: { aspect: "opposition", brings: "festival" },
      summons: { aspect: "hiding", brings: "fast" },
      procession: { aspect: "alignment", brings: "festival" },
    },
  },
  drift: {
    rule: "The Drift follow the worlds that nobody wants: giants and barren rocks. They feast when one meets another world or is nearest the sun, and for any alignment. They fast when one meets the sun, or changes sign.",
    customs: {
      docking: { aspect: "meeting", only: "unwanted", brings: "festival" },
      slingshot: { aspect: "perihelion", only: "unwanted", brings: "festival" },
      blackout: { aspect: "hiding", only: "unwanted", brings: "fast" },
      leaving: { aspect: "entering", only: "unwanted", brings: "fast" },
      overboard: { aspect: "backing", only: "unwanted", brings: "fast" },
      convoy: { aspect: "alignment", brings: "festival" },
    },
  },
} as const satisfies Record<People, Heeding>;

export type CustomOf<Folk extends People> = keyof (typeof HEEDING)[Folk]["customs"];
