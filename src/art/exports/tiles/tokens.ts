/** The counters that stand for monsters, people and items. */

import { WEAPONS } from "../../../content/weapons.ts";
import type { Colour } from "../../../core/colour.ts";
import type { Item } from "../../../world/gear/item.ts";
import { drawingOf } from "./drawings.ts";
import { flat, inksOf, raised } from "./inks.ts";
import { slab } from "./joins.ts";
import { SIDE, type Sprite } from "./sprite.ts";

/** It stands on a red-rimmed base, which tells it from the furniture. */
export function monsterToken(body: string, colour: Colour): Sprite {
  const inks = inksOf(colour);
  return raised(drawingOf(body), inks, flat(slab(0, "rk", SIDE / 2), inks));
}

export function personToken(colour: Colour): Sprite {
  return raised(drawingOf("person"), inksOf(colour));
}

export function itemToken(item: Item, colour: Colour): Sprite {
  return raised(drawingOf(drawingNameOf(item)), inksOf(colour));
}

function drawingNameOf(item: Item): string {
  if (item.category !== "weapon") return item.category;
  return WEAPONS[item.kind].gun ? "firearm" : "blade";
}
