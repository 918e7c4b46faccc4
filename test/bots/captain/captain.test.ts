/** A slice of `scripts/soak`. */
import { expect, test } from "bun:test";
import { ALL_TEMPLATES } from "../../../src/content/contracts/templates.ts";
import { offered } from "../../game/contracts/clients.ts";
import { tryOffers } from "../soak/offers.ts";
import { carryOut, take } from "./contracts.ts";
import { outfitted, outfittedVoyage, plainVoyage } from "./outfit.ts";
import { playBesideTwin } from "./saving.ts";
import { finishThread } from "./thread.ts";
import { takeHelm } from "./walking.ts";

const PATIENCE_MS = 120_000;

test.each(ALL_TEMPLATES)(
  "the captain takes and completes %s, and so does a twin that reloads",
  (template) => {
    const { voyage, offer } = offered(template);
    playBesideTwin(outfitted(voyage), (captain) => {
      take(captain, offer);
      carryOut(captain);
    });
    expect(voyage.ledger.closed).toMatchObject([{ contract: { template }, outcome: "completed" }]);
  },
  PATIENCE_MS,
);

test(
  "the captain finishes the Great Orrery from a new game, and so does a twin that reloads",
  () => {
    const { voyage, reloads } = playBesideTwin(outfittedVoyage("16"), finishThread);
    expect(voyage.thread.epilogue.length).toBeGreaterThan(0);
    expect(reloads).toBeGreaterThan(20);
  },
  PATIENCE_MS,
);

test(
  "offers can be carried out on an empty tank",
  () => {
    expect(tryOffers("5", 4)).toEqual({ completed: 4, lostFight: 0 });
  },
  PATIENCE_MS,
);

test("the twin gives away a captain who changes anything but by a command", () => {
  const cheat = (captain) => {
    takeHelm(captain);
    captain.voyage.credits++;
  };
  expect(() => playBesideTwin(plainVoyage("1"), cheat)).toThrow("credits");
});
