/** How strong one monster is: its kind's figures, with what a name or an omen adds. */
import type { Attack } from "../../content/monsters/entry.ts";
import { MONSTERS } from "../../content/monsters.ts";
import { temperOf } from "./moods.ts";
import type { Crawl, Monster } from "./state.ts";

/** A quarry's health is multiplied and then added to, so that even a mite makes a fight of it. */
const QUARRY = { timesHealth: 1.5, moreHealth: 8, fury: 1 };

export function fullHealthOf({ kind, quarry }: Pick<Monster, "kind" | "quarry">): number {
  const { health } = MONSTERS[kind];
  return quarry ? Math.ceil(health * QUARRY.timesHealth) + QUARRY.moreHealth : health;
}

export function attackOf(crawl: Crawl, { kind, quarry }: Monster): Attack | undefined {
  const { attack } = MONSTERS[kind];
  if (!attack) return undefined;
  const fury = temperOf(crawl).fury + (quarry ? QUARRY.fury : 0);
  return { ...attack, damage: { min: attack.damage.min + fury, max: attack.damage.max + fury } };
}
