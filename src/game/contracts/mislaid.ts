/** A keepsake lies where you fell, for as long as that wreck or ruin is kept. */
import { beaconById } from "../../world/space/beacons.ts";
import type { Remains } from "../crawl/remains.ts";
import { keepsakeIn } from "../items/keepsakes.ts";
import type { Voyage } from "../voyage/voyage.ts";
import type { Source } from "./stops.ts";

export function whereMislaid({ seed, wrecks, ruins }: Voyage, tag: string): Source | undefined {
  const holdsIt = ({ remains }: { remains: Remains | null }) =>
    remains?.piles.some((pile) => keepsakeIn(pile.stacks, tag));
  const wreck = wrecks.find(holdsIt);
  const beacon = wreck && beaconById(seed, wreck.id);
  if (wreck && beacon) {
    const { id, name, danger, place } = beacon;
    return { at: { system: wreck.system, place }, den: { wreckId: id, name, danger } };
  }
  const ruin = ruins.entered.find(holdsIt);
  if (!ruin?.remains) return undefined;
  const { name, danger } = ruin.remains.wreck;
  return { at: { system: ruin.system, place: ruin.place }, den: { wreckId: null, name, danger } };
}
