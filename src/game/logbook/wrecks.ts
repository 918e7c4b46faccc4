/** The wrecks in the log, as they stand today. */
import { beaconById, originOf, type Strength, strengthOn } from "../../world/space/beacons.ts";
import type { Beacon } from "../../world/space/types.ts";
import type { Boarding, Voyage } from "../voyage/voyage.ts";
import { beaconsInSystem, hasDriftedOff } from "../voyage/wrecks.ts";
import type { WreckNote } from "./logbook.ts";

/** A `silent` wreck waits only while you stay beside it. One that you emptied is `gone`. */
export type Fate = Strength | "gone" | "lost";

export interface LoggedWreck {
  note: WreckNote;
  beacon: Beacon;
  system: number;
  fate: Fate;
  boarding: Boarding | undefined;
}

export function isStillThere({ fate }: LoggedWreck): boolean {
  return fate !== "gone" && fate !== "lost";
}

/** Newest first. */
export function loggedWrecks(voyage: Voyage): LoggedWreck[] {
  const { seed, day, logbook, boardings } = voyage;
  const waiting = beaconsInSystem(voyage).map(({ id }) => id);
  const fateOf = (beacon: Beacon): Fate => {
    if (hasDriftedOff(voyage, beacon.id)) return "gone";
    const strength = strengthOn(beacon, day);
    return strength === "silent" && !waiting.includes(beacon.id) ? "lost" : strength;
  };
  return logbook.wrecks.toReversed().flatMap((note) => {
    const beacon = beaconById(seed, note.id);
    const system = originOf(note.id)?.n;
    if (!beacon || !system) return [];
    const boarding = note.visit ? boardings[note.visit.boarding] : undefined;
    return { note, beacon, system, fate: fateOf(beacon), boarding };
  });
}
