/** Which wrecks are there for you, and what you have left of them. */
import { beaconById, beaconsOn } from "../../world/space/beacons.ts";
import { systemOf } from "../../world/space/system.ts";
import type { Beacon } from "../../world/space/types.ts";
import { isStripped } from "../items/piles.ts";
import type { KnownWreck, Voyage } from "./voyage.ts";

/**
 * The beacons calling today, and the wrecks that wait where you are although theirs have failed: any
 * that was calling when you set out or arrived, or that you have boarded since.
 */
export function beaconsInSystem(voyage: Voyage): Beacon[] {
  const { seed, day, whereabouts, wrecks } = voyage;
  const system = systemOf(seed, whereabouts.system);
  const boarded = wrecks.filter((wreck) => wreck.system === system.n);
  const waiting = [
    ...beaconsOn(system, whereabouts.departed),
    ...beaconsOn(system, whereabouts.arrived),
    ...boarded.flatMap((wreck) => beaconById(seed, wreck.id) ?? []),
  ].filter((beacon) => beacon.place === whereabouts.place);
  const byId = new Map(
    [...beaconsOn(system, day), ...waiting].map((beacon) => [beacon.id, beacon]),
  );
  return [...byId.values()].filter((beacon) => !hasDriftedOff(voyage, beacon.id));
}

export function knownWreck({ wrecks }: Voyage, id: string): KnownWreck | undefined {
  return wrecks.find((wreck) => wreck.id === id);
}

/** Whether you have emptied it and moved on, so that it is gone. */
export function hasDriftedOff(voyage: Voyage, id: string): boolean {
  return knownWreck(voyage, id)?.remains === null;
}

/** Whether it is among the `beaconsInSystem`, as one that waits for you is after its last day. */
export function isInSystem(voyage: Voyage, id: string): boolean {
  return beaconsInSystem(voyage).some((beacon) => beacon.id === id);
}

export function wreckVisit(voyage: Voyage, beacon: Beacon): "new" | "boarded" | "stripped" {
  const known = knownWreck(voyage, beacon.id);
  if (!known) return "new";
  return isStripped(known.remains?.piles ?? []) ? "stripped" : "boarded";
}

/** As you set out: wrecks whose beacons have failed are lost, and those that you emptied drift off. */
export function leaveWrecksBehind(voyage: Voyage, day: number): void {
  voyage.wrecks = voyage.wrecks.filter((wreck) => day <= wreck.lastDay);
  for (const wreck of voyage.wrecks) {
    if (wreck.remains?.piles.length === 0) wreck.remains = null;
  }
}
