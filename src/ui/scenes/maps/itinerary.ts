import { type FactOf, wreckRumour } from "../../../game/trade/rumours.ts";
import { bearingsOf } from "../../../game/voyage/surroundings.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { beaconsInSystem, wreckVisit } from "../../../game/voyage/wrecks.ts";
import { type Strength, strengthOn } from "../../../world/space/beacons.ts";
import { tripDays } from "../../../world/space/trips.ts";
import type { Beacon, Place, StarSystem } from "../../../world/space/types.ts";
import { marksOf } from "./annotations.ts";
import type { Mark } from "./mark.ts";

export interface Signal {
  beacon: Beacon;
  /** Whole days since it began. */
  age: number;
  /** A silent one has failed, and its wreck waits only while you stay. */
  strength: Strength;
  visit: ReturnType<typeof wreckVisit>;
  /** The worth of what you saw aboard and left there. */
  leftWorth: number;
  /** What a tavern told you of it. */
  rumour: FactOf<"wreck"> | undefined;
}

export interface Stop {
  place: Place;
  isHere: boolean;
  days: number;
  signals: Signal[];
  marks: Mark[];
}

/** Everything that the system map tells. */
export interface Itinerary {
  system: StarSystem;
  here: Place;
  day: number;
  stops: Stop[];
}

export function itineraryOf(voyage: Voyage): Itinerary {
  const { system, place: here } = bearingsOf(voyage);
  const { day } = voyage;
  const signals = beaconsInSystem(voyage).map((beacon) => signalOf(voyage, beacon));
  const marksAt = marksOf(voyage);
  const stops = system.places.map((place): Stop => {
    const isHere = place.id === here.id;
    const days = isHere ? 0 : tripDays(system, here, place, day);
    return {
      place,
      isHere,
      days,
      signals: signals.filter(({ beacon }) => beacon.place === place.id),
      marks: marksAt({ system: system.n, place: place.id }),
    };
  });
  return { system, here, day, stops };
}

function signalOf(voyage: Voyage, beacon: Beacon): Signal {
  const { day } = voyage;
  return {
    beacon,
    age: Math.floor(day - beacon.firstDay),
    strength: strengthOn(beacon, day),
    visit: wreckVisit(voyage, beacon),
    leftWorth: voyage.logbook.wrecks.find(({ id }) => id === beacon.id)?.visit?.worth ?? 0,
    rumour: wreckRumour(voyage.hearsay, beacon.id),
  };
}
