import { type Omen, omenOver } from "../../world/sky/omens.ts";
import { systemOf } from "../../world/space/system.ts";
import type { Voyage } from "../voyage/voyage.ts";

/** The omen that you would meet aboard a wreck at a place in this system, on a day. */
export function omenFor(voyage: Voyage, placeId: string, day = voyage.day): Omen | undefined {
  const omen = omenOver(systemOf(voyage.seed, voyage.whereabouts.system), placeId, day);
  return omen && !isSpared(voyage, omen) ? omen : undefined;
}

/** Nothing stirs the first wreck that you board. */
export function isSpared({ boardings }: Voyage, { mood }: Omen): boolean {
  return mood === "stirred" && boardings.length === 0;
}
