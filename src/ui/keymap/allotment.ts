/** Sharing out each screen's keys, so that none does two things and every action has one. */
import type { KeyScreen } from "../keys.ts";
import type { KeyAction, Seat } from "./actions.ts";
import { type Claim, claimsOf, GROUNDS, type Rebinding } from "./claims.ts";
import { isTyped } from "./key-names.ts";

/** A key that an action has lost to a better claim, on one screen. */
export interface Displacement {
  key: string;
  screen: KeyScreen;
  winner: KeyAction;
  loser: KeyAction;
  /** The keys that the loser has there. */
  left: readonly string[];
}

interface Loss extends Claim {
  seat: Seat;
  holder: Seat;
  screen: KeyScreen;
}

/** For an action that is left with nothing else. The plainest come first. */
const SPARE_KEYS = ["", "shift+", "ctrl+", "alt+"].flatMap((modifier) =>
  [5, 6, 7, 8, 9, 12, 2, 3, 4].map((number) => `${modifier}f${number}`),
);

export class Allotment {
  private readonly holders = new Map<KeyScreen, Map<string, Seat>>();
  private readonly keys = new Map<Seat, readonly string[]>();
  private readonly losses: Loss[] = [];

  constructor(seats: readonly Seat[], chosen: Rebinding) {
    const claims = new Map(
      seats.map((seat) => [seat, claimsOf(seat.action, seat.defaults, chosen)]),
    );
    for (const ground of GROUNDS) {
      for (const [seat, own] of claims) {
        for (const claim of own) if (claim.ground === ground) this.hear(seat, claim);
      }
    }
    for (const [seat, own] of claims) {
      const won = own.map(({ key }) => key).filter((key) => this.holds(seat, key));
      this.keys.set(seat, won);
    }
    this.provide((seat) => this.freeAmong(seat.defaults, seat));
    this.provide((seat) => this.freeAmong(this.givenUpFor(seat), seat).slice(0, 1));
    this.provide((seat) => this.freeAmong(SPARE_KEYS, seat).slice(0, 1));
  }

  keysAt(seat: Seat): readonly string[] {
    return this.keys.get(seat) ?? seat.defaults;
  }

  /** Nobody asked for a follower's keys, so it isn't news when it goes without one. */
  get displacements(): Displacement[] {
    return this.losses
      .filter(({ ground }) => ground === "chosen" || ground === "default")
      .map(({ key, screen, holder, seat }) => ({
        key,
        screen,
        winner: holder.action,
        loser: seat.action,
        left: this.keysAt(seat),
      }));
  }

  private hear(seat: Seat, claim: Claim): void {
    if (isTypedAt(seat, claim.key)) return;
    const rival = this.rivalFor(claim.key, seat);
    if (rival) this.losses.push({ ...claim, ...rival, seat });
    else this.grant(seat, claim.key);
  }

  /** Finds keys for each seat that still has none. */
  private provide(keysFor: (seat: Seat) => readonly string[]): void {
    for (const [seat, held] of this.keys) {
      if (held.length > 0) continue;
      const keys = keysFor(seat);
      for (const key of keys) this.grant(seat, key);
      this.keys.set(seat, keys);
    }
  }

  /** The defaults of whatever took its keys: letters first, since an arrow would mislead. */
  private givenUpFor(seat: Seat): string[] {
    const keys = this.losses.flatMap((loss) => (loss.seat === seat ? loss.holder.defaults : []));
    return [...keys.filter(isTyped), ...keys.filter((key) => !isTyped(key))];
  }

  private freeAmong(keys: readonly string[], seat: Seat): string[] {
    const meetsTyping = seat.screens.some((screen) => screen.isTyping);
    const isUsable = (key: string) => !meetsTyping || !isTyped(key) || seat.defaults.includes(key);
    return keys.filter((key) => isUsable(key) && !this.rivalFor(key, seat));
  }

  private rivalFor(key: string, seat: Seat): Pick<Loss, "holder" | "screen"> | undefined {
    for (const screen of seat.screens) {
      const holder = this.holders.get(screen)?.get(key);
      if (holder && holder.action !== seat.action) return { holder, screen };
    }
    return undefined;
  }

  private holds(seat: Seat, key: string): boolean {
    return seat.screens.every(
      (screen) => this.holders.get(screen)?.get(key)?.action === seat.action,
    );
  }

  private grant(seat: Seat, key: string): void {
    for (const screen of seat.screens) {
      const holders = this.holders.get(screen) ?? new Map<string, Seat>();
      this.holders.set(screen, holders.set(key, seat));
    }
  }
}

function isTypedAt({ screens: [screen], defaults }: Seat, key: string): boolean {
  return screen.isTyping === true && isTyped(key) && !defaults.includes(key);
}
