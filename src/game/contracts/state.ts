export interface Ledger {
  entries: string[];
}

export function newLedger(): Ledger {
  return { entries: [] };
}
