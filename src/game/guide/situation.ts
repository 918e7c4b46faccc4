/** What the first steps and the hints go by. */
import type { Stack } from "../../world/gear/item.ts";
import { oreTons } from "../voyage/ship.ts";
import { type Surroundings, surroundingsOf } from "../voyage/surroundings.ts";
import { currentGear, type Voyage } from "../voyage/voyage.ts";
import type { Post } from "../voyage/whereabouts.ts";

export type Setting = Post["at"] | "wreck";

/** It is good for as long as its setting and its surroundings are. */
export interface Situation extends Surroundings {
  voyage: Voyage;
  setting: Setting;
}

export function settingOf({ crawl, whereabouts }: Voyage): Setting {
  return crawl ? "wreck" : whereabouts.post.at;
}

export function situationOf(voyage: Voyage): Situation {
  return { ...surroundingsOf(voyage), voyage, setting: settingOf(voyage) };
}

/** Everything on you and in your lockers. */
export function belongingsOf(voyage: Voyage): Stack[] {
  return [...currentGear(voyage).stacks, ...voyage.lockers];
}

export function hasSalvage(stacks: readonly Stack[]): boolean {
  return stacks.some(({ item }) => item.category === "salvage");
}

/** Whether you have anything that a station or an ore broker would buy. */
export function hasGoods(voyage: Voyage): boolean {
  return oreTons(voyage.ship) > 0 || hasSalvage(belongingsOf(voyage));
}
