/** What a tip-off's derelict and a beacon's wreck have in common. */
import { shipForPlayers, UNDISCOVERED } from "../../records/players.ts";
import type { ShipRecord } from "../../records/schemas.ts";
import type { Derelict } from "../../world/derelict/derelict.ts";
import type { DrawnPart, Style, Text } from "../source.ts";

export type ShipPart = DrawnPart<{ kind: "ship"; derelict: Derelict }>;

export function shipRecords(record: ShipRecord, { isForPlayers }: Style): object[] {
  return [isForPlayers ? shipForPlayers(record) : record];
}

export async function loadShipText(): Promise<Text<ShipPart>> {
  const { shipSheet } = await import("../text/ship.ts");
  return ({ subject, caption }, style) => {
    const { derelict } = subject();
    const shown = style.isForPlayers ? { ...derelict, ...UNDISCOVERED } : derelict;
    return shipSheet(shown, caption, style);
  };
}
