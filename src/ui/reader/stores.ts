import { ALL_ORES, ORES } from "../../content/ores.ts";
import { counted, grouped, listed } from "../../core/words.ts";
import { holdTons, oreTons, tankJumps } from "../../game/voyage/ship.ts";
import type { Voyage } from "../../game/voyage/voyage.ts";

/** Your money and fuel, and then your hold, which changes more often. */
export function storesInWords({ credits, debt, ship }: Voyage): string[] {
  const owing = debt > 0 ? `, owing ${grouped(debt)}` : "";
  const purse = `${counted(credits, "credit")}${owing}`;
  const ores = ALL_ORES.filter((kind) => (ship.ore[kind] ?? 0) > 0).map((kind) => ORES[kind].name);
  const cargo = ores.length > 0 ? `: ${listed(ores)}` : "";
  return [
    `${purse}. Fuel ${ship.fuel} of ${counted(tankJumps(ship), "jump")}.`,
    `Hold ${oreTons(ship)} of ${counted(holdTons(ship), "ton")}${cargo}.`,
  ];
}
