import type { Ledger } from "../../game/contracts/state.ts";
import { listOf, objectOf, type Schema, TEXT } from "./parts.ts";
import type { Unknowns } from "./unknowns.ts";

export function ledgerSchema(_unknowns: Unknowns): Schema<Ledger> {
  return objectOf<Ledger>({ entries: listOf(TEXT, 100) });
}
