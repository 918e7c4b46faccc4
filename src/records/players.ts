/** Records without what players are to find for themselves. */
import type { PlayerShipRecord, ShipRecord, SystemRecord } from "./schemas.ts";

/** The lists of a derelict, and of its record, that are left empty. */
export const UNDISCOVERED = { monsters: [], items: [], logs: [] };

export function shipForPlayers(record: ShipRecord): PlayerShipRecord {
  return { ...record, ...UNDISCOVERED, danger: null };
}

export function systemForPlayers(record: SystemRecord): SystemRecord {
  return { ...record, wrecks: [] };
}
