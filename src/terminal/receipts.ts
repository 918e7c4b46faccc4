import type { Environment } from "./colour-depth.ts";

/** An application command, which terminals ignore. */
export const RECEIPT = "\x1b_orrery:drawn\x1b\\";
/** Like any `ORRERY_INTERNAL_` variable, it is no promise, and may change or go. */
export const RECEIPTS_VARIABLE = "ORRERY_INTERNAL_RECEIPTS";

/**
 * For the benches. A key that changes no cell sends no frame, so from outside it can't be told from
 * a slow one. If they are asked for, a receipt follows the first picture drawn after each key.
 */
export class Receipts {
  private readonly areWanted: boolean;
  private isOwed = false;

  constructor(env: Environment) {
    this.areWanted = env[RECEIPTS_VARIABLE] === "1";
  }

  keyPressed(): void {
    this.isOwed = this.areWanted;
  }

  /** The frame, which may be empty, and then any receipt that is owed. */
  after(frame: Uint8Array): Uint8Array {
    if (!this.isOwed) return frame;
    this.isOwed = false;
    return Buffer.concat([frame, Buffer.from(RECEIPT)]);
  }
}
