/** What can be asked for at a city's counters, and what can come of it. */
import type { Fitting, Upgrade } from "../../content/fittings.ts";
import type { ShopKind } from "../../content/town/buildings.ts";
import { Dice } from "../../core/dice.ts";
import type { Artifact } from "../../world/gear/item.ts";
import type { Place, Site, StarSystem } from "../../world/space/types.ts";
import type { Storage } from "../items/gear.ts";
import type { CargoCommand, CargoEvent } from "./cargo.ts";
import type { Rumour } from "./rumours.ts";

/** The armourer has rules of its own. */
export type Shop = Exclude<ShopKind, "armourer">;

/** A place in your pack's stacks, or in the lockers. */
export interface Shelf {
  from: Storage;
  index: number;
}

export type ShopCommand =
  | CargoCommand
  /** As many as the limit, your credits and your room allow, up to `count`. */
  | { type: "buyMedpatches"; count: number }
  | ({ type: "identify" | "sellArtifact" } & Shelf)
  | { type: "buyAlmanac"; system: number }
  | { type: "fit"; fitting: Fitting }
  | { type: "buyRound" };

export type ShopRefusal =
  | "notInCity"
  | "wrongShop"
  | "cantAfford"
  | "noRoom"
  | "enoughMedpatches"
  | "notAnArtifact"
  | "alreadyIdentified"
  | "notIdentified"
  | "alreadyOwned"
  | "fullyFitted"
  | "nothingToTell";

export type ShopEvent =
  | CargoEvent
  | { type: "refused"; reason: ShopRefusal }
  /** `stowed` of them went to the lockers. */
  | { type: "boughtMedpatches"; count: number; stowed: number; credits: number }
  | { type: "identified"; artifact: Artifact; credits: number; offer: number }
  | { type: "soldArtifact"; artifact: Artifact; credits: number; repaid: number }
  | { type: "boughtAlmanac"; site: Site; credits: number }
  /** `rating` is what it has brought the hold, laser, tank or pack to. */
  | { type: "fitted"; fitting: Fitting; upgrade: Upgrade; rating: number; credits: number }
  | { type: "heard"; rumour: Rumour; credits: number };

/** A world with a capital. */
export interface City {
  system: StarSystem;
  place: Place;
}

export function refused(reason: ShopRefusal): ShopEvent {
  return { type: "refused", reason };
}

/** The dice for one of a city's prices or tastes, which never change. */
export function cityDice({ system, place }: City, what: string): Dice {
  return Dice.at(system.seed, `system/${system.n}/${place.id}/town/trade/${what}`);
}
