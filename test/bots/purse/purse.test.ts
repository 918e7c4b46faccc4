/** A slice of the `livings` and `standstill` soak runs. */
import { expect, test } from "bun:test";
import { Career } from "./career.ts";
import { searchStandstill } from "./standstill.ts";

const PATIENCE_MS = 60_000;

test.each(["mining", "salvage", "contracts"])(
  "%s buys an upgrade within three trips, at 150 to 450 credits a minute",
  (living) => {
    const career = new Career("2", living, "starting");
    while (career.upgrades === 0 && career.trips < 3) {
      career.makeTrip();
      career.refit();
    }
    expect(career.upgrades).toBe(1);
    expect((60 * career.earned) / career.captain.seconds).toBeWithin(150, 450);
  },
  PATIENCE_MS,
);

test(
  "no run of deals on one day pays without limit",
  () => {
    const figures = searchStandstill("4", 300);
    expect(figures.deals).toBeGreaterThan(40);
    expect(figures["fair sales"]).toBeGreaterThan(0);
  },
  PATIENCE_MS,
);

test.each([
  ["a fair that forgets its dealings", ({ fairs }) => fairs.dealings.splice(0), "paid more than"],
  ["a tank that fills itself", ({ ship }) => ship.fuel++, "something from nothing"],
])(
  "the search finds %s",
  (_, tamper, complaint) => expect(() => searchStandstill("4", 600, tamper)).toThrow(complaint),
  PATIENCE_MS,
);
