import type { Weights } from "../core/dice.ts";
import { tableOf } from "../core/tables.ts";
import type { People } from "./peoples.ts";
import type { RoomKind } from "./rooms.ts";

interface Hull {
  name: string;
  /** How often each people builds one. */
  builders: Weights<People>;
  /** Whether its shortest form is small enough for a first boarding. */
  compact: boolean;
  /** The rooms that its trade favours, over the ones that any ship has. */
  rooms: Weights<RoomKind>;
}

export const HULLS = tableOf<Hull>()({
  hauler: {
    name: "ore hauler",
    builders: { qaari: 3, cant: 4, "high-house": 1, drift: 5 },
    compact: true,
    rooms: { "machine-shop": 6, "fuel-store": 4, refinery: 4 },
  },
  courier: {
    name: "courier",
    builders: { qaari: 4, cant: 2, "high-house": 4, drift: 4 },
    compact: true,
    rooms: { archive: 4, "chart-room": 3, stateroom: 3 },
  },
  frigate: {
    name: "frigate",
    builders: { qaari: 2, cant: 4, "high-house": 4, drift: 1 },
    compact: false,
    rooms: { armoury: 8, brig: 5, berths: 8, "fuel-store": 3 },
  },
  pilgrim: {
    name: "pilgrim ship",
    builders: { qaari: 4, cant: 5, "high-house": 2, drift: 1 },
    compact: true,
    rooms: { chapel: 4, archive: 4, berths: 7, "cold-sleep": 3 },
  },
  liner: {
    name: "liner",
    builders: { qaari: 2, cant: 1, "high-house": 5, drift: 1 },
    compact: false,
    rooms: { stateroom: 16, galley: 5, garden: 3, reliquary: 2 },
  },
  catamaran: {
    name: "twin-hulled tender",
    builders: { qaari: 2, cant: 3, "high-house": 1, drift: 5 },
    compact: false,
    rooms: { "machine-shop": 8, "cargo-hold": 6, "fuel-store": 5, refinery: 3 },
  },
  surveyor: {
    name: "survey ship",
    builders: { qaari: 4, cant: 1, "high-house": 3, drift: 2 },
    compact: true,
    rooms: { laboratory: 9, "chart-room": 6, "cold-sleep": 3, archive: 3 },
  },
  ark: {
    name: "ring ark",
    builders: { qaari: 3, cant: 2, "high-house": 2, drift: 3 },
    compact: false,
    rooms: { garden: 8, "cold-sleep": 8, cistern: 5, laboratory: 2 },
  },
});

export type HullKind = keyof typeof HULLS;
