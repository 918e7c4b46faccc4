import type { People } from "../../content/peoples.ts";
import { type Custom, HEEDING, type Trait, UNWANTED, WET } from "../../content/sky/heeding.ts";
import { GIANTS, type Terrain } from "../../content/terrains.ts";
import type { Place, StarSystem } from "../space/types.ts";
import { aspectOf, type Portent, worldsOf } from "./portent.ts";

const TRAITS: Readonly<Record<Trait, (worlds: readonly Place[]) => boolean>> = {
  wet: (worlds) => worlds.some(isOneOf(WET)),
  unwanted: (worlds) => worlds.some(isOneOf(UNWANTED)),
  equals: (worlds) => worlds.every(isOneOf(GIANTS)) || !worlds.some(isOneOf(GIANTS)),
};

export function heeds(people: People, system: StarSystem, event: Portent): boolean {
  return customFor(people, system, event) !== undefined;
}

/** The custom by which a people heeds an event, if it does. */
export function customFor(
  people: People,
  system: StarSystem,
  event: Portent,
): (Custom & { name: string }) | undefined {
  const aspect = aspectOf(event);
  const worlds = worldsOf(system, event);
  for (const [name, custom] of Object.entries<Custom>(HEEDING[people].customs)) {
    if (custom.aspect !== aspect) continue;
    if (!custom.only || TRAITS[custom.only](worlds)) return { ...custom, name };
  }
  return undefined;
}

export function isOneOf(terrains: readonly Terrain[]): (place: Place) => boolean {
  return ({ world }) => world !== undefined && terrains.includes(world.terrain);
}
