export interface Purse {
  credits: number;
  /** What you owe of bills that can't be refused: tows, berths, and frames for a contract. */
  debt: number;
}

/** Earnings pay off debt first. Returns how much went to it. */
export function earn(purse: Purse, credits: number): number {
  const repaid = Math.min(purse.debt, credits);
  purse.debt -= repaid;
  purse.credits += credits - repaid;
  return repaid;
}

/** Pays what you can of a bill that can't be refused. Returns how much you now owe of it. */
export function payOrOwe(purse: Purse, bill: number): number {
  const owed = Math.max(0, bill - purse.credits);
  purse.credits -= bill - owed;
  purse.debt += owed;
  return owed;
}
