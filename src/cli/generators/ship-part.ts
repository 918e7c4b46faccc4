/** What a tip-off's derelict and a beacon's wreck have in common. */
import type { ShipRecord } from "../../records/schemas.ts";
import type { Derelict } from "../../world/derelict/derelict.ts";
import type { DrawnPart, Setting, Text } from "../source.ts";

export type ShipPart = DrawnPart<{ kind: "ship"; derelict: Derelict }>;

/** What players are to find for themselves. */
const UNDISCOVERED = { monsters: [], items: [], logs: [] };

export function shipRecords(record: ShipRecord, { isForPlayers }: Setting): object[] {
  return [isForPlayers ? { ...record, ...UNDISCOVERED, danger: null } : record];
}

export async function loadShipText(): Promise<Text<ShipPart>> {
  const { shipSheet } = await import("../text/ship.ts");
  return ({ subject, caption }, setting) => {
    const { derelict } = subject();
    const shown = setting.isForPlayers ? { ...derelict, ...UNDISCOVERED } : derelict;
    return shipSheet(shown, caption, setting);
  };
}
