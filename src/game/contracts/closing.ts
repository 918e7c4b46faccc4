/** The end of a contract, one way or another. */
import { TEMPLATES } from "../../content/contracts/templates.ts";
import { takeKeepsake } from "../items/keepsakes.ts";
import { earn } from "../trade/purse.ts";
import type { Voyage } from "../voyage/voyage.ts";
import type { ContractEvent } from "./events.ts";
import { keepsakeFor } from "./objectives.ts";
import { shiftStanding } from "./standing.ts";
import { type Closed, type Contract, type Failure, MAX_CLOSED } from "./state.ts";

/** Owning up costs less than letting someone down, and stealing from them costs more. */
const BLAME: Readonly<Partial<Record<Failure, number>>> = { gaveUp: 0.5, opened: 1.5 };

/** With the client's people. */
export function standingLostBy({ template }: Contract, reason: Failure): number {
  return Math.ceil(TEMPLATES[template].standing.lost * (BLAME[reason] ?? 1));
}

export function complete(voyage: Voyage, contract: Contract): ContractEvent[] {
  const { totals } = voyage.ledger;
  close(voyage, contract, "completed");
  totals.completed++;
  totals.earned += contract.pay;
  return [
    { type: "completed", contract, repaid: earn(voyage, contract.pay) },
    ...contract.shifts.flatMap((shift) => shiftStanding(voyage, shift)),
  ];
}

export function fail(voyage: Voyage, contract: Contract, reason: Failure): ContractEvent[] {
  close(voyage, contract, reason);
  voyage.ledger.totals.failed++;
  const shift = { people: contract.client.people, by: -standingLostBy(contract, reason) };
  return [{ type: "failed", contract, reason }, ...shiftStanding(voyage, shift)];
}

function close(voyage: Voyage, contract: Contract, outcome: Closed["outcome"]): void {
  const { ledger, day } = voyage;
  for (const item of contract.objectives.map(keepsakeFor)) {
    if (item) takeKeepsake(voyage, item.tag);
  }
  ledger.open = ledger.open.filter((other) => other !== contract);
  ledger.closed = [...ledger.closed, { contract, outcome, day }].slice(-MAX_CLOSED);
}
