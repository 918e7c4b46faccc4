import { MOST_REPEATS } from "../../../game/vault/commands.ts";
import type { VaultMessages } from "./messages.ts";

export type Count = { times?: number };

/** The digits typed before a key, which say how many times to do it. */
export class CountTyper {
  private times = 0;

  /** The count so far is shown in place of the `messages`. */
  constructor(private readonly messages: VaultMessages) {}

  get isTyping(): boolean {
    return this.times > 0;
  }

  type(digit: number): void {
    this.set(Math.min(MOST_REPEATS, this.times * 10 + digit));
  }

  /** A count is for the very next key. */
  take(): Count {
    const { times } = this;
    this.set(0);
    return times > 1 ? { times } : {};
  }

  private set(times: number): void {
    this.times = times;
    this.messages.aside = times > 0 ? `Count: ${times}` : undefined;
  }
}
