import type { Damage, Reaction } from "../../content/damage.ts";
import type { MonsterKind } from "../../content/monsters.ts";
import type { TileKind } from "../../content/tiles.ts";
import type { Point } from "../../core/geometry.ts";
import type { Armour, Item, Stack, Weapon } from "../../world/gear/item.ts";
import type { ItemEvent } from "../items/commands.ts";
import type { Survivor } from "./state.ts";

/** A monster as it was when something happened to it. */
export interface Sighting extends Point {
  kind: MonsterKind;
  isSeen: boolean;
  /** A quarry's. */
  name?: string;
}

/** Whatever can hurt you. */
export type Cause = Sighting | "blast" | "flames" | "bleeding";

/** The sum behind a blow to a monster: `roll`, doubled by an ambush, by its reaction, less plating. */
export interface Wound {
  damageType: Damage;
  roll: number;
  isAmbush: boolean;
  reaction: Reaction;
  plating: number;
  dealt: number;
}

export type Effect = "bleeding" | "alight" | "knockedBack" | "staggered" | "stunned" | "steadied";

export type Deed =
  | "wakes"
  | "unmasks"
  | "misses"
  | "reloads"
  | "swells"
  | "windsUp"
  | "howls"
  | "lowersHorn"
  | "charges"
  | "hatches"
  | "mends"
  | "latches"
  | "deflects"
  | "falls"
  | "rises"
  | "dies";

export type Refusal = "held" | "squeeze" | "empty" | "loaded" | "noAim" | "noDoor" | "doorBlocked";

/** What moves a survivor to speak. */
export type Prompt = "found" | "walking" | "afraid" | "hurt" | "failing";

export type CrawlEnd =
  { type: "ended"; ending: "left" | "abandoned" } | { type: "ended"; ending: "died"; cause: Cause };

export type CrawlEvent =
  | ItemEvent
  | CrawlEnd
  | { type: "refused"; reason: Refusal }
  | { type: "bumped"; tile: TileKind }
  | { type: "doorOpened" | "doorClosed"; at: Point }
  | { type: "logRead"; index: number }
  | { type: "underfoot"; stacks: Stack[] }
  | { type: "spotted"; monster: Sighting }
  | { type: "reloaded"; weapon: Weapon }
  | { type: "patched"; healed: number; stopped: ("bleeding" | "burning")[] }
  | { type: "ate"; item: Item }
  | { type: "missed"; monster?: Sighting }
  /** `paths` has the cells crossed by each pellet. Without `by`, the shot is yours. */
  | { type: "shot"; from: Point; paths: Point[][]; damageType: Damage; by?: Sighting }
  /** `isNews` the first time that you see this kind of monster take this kind of damage. */
  | { type: "hit"; monster: Sighting; wound: Wound; isYours: boolean; isNews: boolean }
  | { type: "hurt"; cause: Cause; damageType: Damage; roll: number; guard: number; dealt: number }
  /** You have struck a live monster. The `hurt` that follows is its current, not its attack. */
  | { type: "zapped"; monster: Sighting }
  /** Without `monster`, it is you who are affected. */
  | { type: "affected"; effect: Effect; monster?: Sighting }
  | { type: "suffered"; monster: Sighting; damageType: Damage; dealt: number }
  | { type: "armourWore"; armour: Armour; to: "half" | "nothing" }
  | { type: "did"; monster: Sighting; deed: Deed }
  | { type: "stole"; monster: Sighting; stack: Stack }
  | { type: "exploded"; at: Point; cells: Point[]; monster?: Sighting }
  | { type: "ignited"; at: Point; tile: TileKind; isSeen: boolean }
  | { type: "searched" }
  /** `isByChance` if you weren't searching. */
  | { type: "doorFound"; at: Point; isByChance: boolean }
  /** You have come near the floor in front of a secret door. */
  | { type: "draughtFelt"; at: Point }
  | { type: "quarrySlain"; name: string }
  | { type: "survivorFound" | "survivorDied"; survivor: Survivor }
  | { type: "survivorSpoke"; survivor: Survivor; prompt: Prompt }
  /** Without `by`, it was a blast. */
  | { type: "survivorHurt"; survivor: Survivor; by?: Sighting; damageType: Damage; dealt: number }
  | { type: "survivorMissed"; survivor: Survivor; by: Sighting }
  | { type: "lostTurn" | "flamesOut" | "lampDimmed" | "lampRecovered" };
