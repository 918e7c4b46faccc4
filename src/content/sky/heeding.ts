/** Which events each people heeds, and whether it feasts or fasts for them. */
import type { People } from "../peoples.ts";
import { GIANTS, type Terrain } from "../terrains.ts";
import type { Aspect } from "./aspects.ts";

export type ObservanceKind = "festival" | "fast";

/** Something that is true of an event's worlds. */
export type Trait = "wet" | "unwanted" | "equals";

export const WET: readonly Terrain[] = ["ocean", "ice", "jungle", "ice-giant"];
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
    rule: "The Qaari heed every change of sign, and all that wet worlds (ocean, ice, jungle) do in company. They fast when a dry world enters a sign, any world backs into one, or a wet one meets the sun. For the rest, and any alignment, they feast.",
    customs: {
      pouring: { aspect: "entering", only: "wet", brings: "festival" },
      thirst: { aspect: "entering", brings: "fast" },
      recall: { aspect: "backing", brings: "fast" },
      reckoning: { aspect: "turning", brings: "festival" },
      sharing: { aspect: "meeting", only: "wet", brings: "festival" },
      collection: { aspect: "hiding", only: "wet", brings: "fast" },
      fullJar: { aspect: "opposition", only: "wet", brings: "festival" },
      caravan: { aspect: "alignment", brings: "festival" },
    },
  },
  cant: {
    rule: "The Cant watch the fire. They feast when a world is nearest the sun, or the sun enters a sign, and for any alignment. They fast when a world meets the sun, or stands in opposition.",
    customs: {
      stoking: { aspect: "perihelion", brings: "festival" },
      shift: { aspect: "turning", brings: "festival" },
      trial: { aspect: "hiding", brings: "fast" },
      chill: { aspect: "opposition", brings: "fast" },
      chord: { aspect: "alignment", brings: "festival" },
    },
  },
  "high-house": {
    rule: "The High House watches who is seen with whom. It feasts when equals meet (two giants, or two lesser worlds), or a world opposes the sun, and for any alignment. It fasts when a giant meets a lesser world, or any world meets the sun.",
    customs: {
      match: { aspect: "meeting", only: "equals", brings: "festival" },
      scandal: { aspect: "meeting", brings: "fast" },
      duel: { aspect: "opposition", brings: "festival" },
      summons: { aspect: "hiding", brings: "fast" },
      procession: { aspect: "alignment", brings: "festival" },
    },
  },
  drift: {
    rule: "The Drift heed all that is done by the worlds nobody wants: giants and barren rocks. They fast when one changes sign or meets the sun, and feast for the rest, and for any alignment.",
    customs: {
      docking: { aspect: "meeting", only: "unwanted", brings: "festival" },
      slingshot: { aspect: "perihelion", only: "unwanted", brings: "festival" },
      shortHop: { aspect: "opposition", only: "unwanted", brings: "festival" },
      blackout: { aspect: "hiding", only: "unwanted", brings: "fast" },
      leaving: { aspect: "entering", only: "unwanted", brings: "fast" },
      overboard: { aspect: "backing", only: "unwanted", brings: "fast" },
      convoy: { aspect: "alignment", brings: "festival" },
    },
  },
} as const satisfies Record<People, Heeding>;

export type CustomOf<Folk extends People> = keyof (typeof HEEDING)[Folk]["customs"];
