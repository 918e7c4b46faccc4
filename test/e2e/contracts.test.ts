import { afterEach, expect, test } from "bun:test";
import { offersAt } from "../../src/game/contracts/offers.ts";
import { BY_PAY, sorted } from "../../src/ui/scenes/board/orders.ts";
import { docked } from "../game/voyage/voyages.ts";
import { saveAll } from "./careers.ts";
import { allowForBusyMachines, cleanUp, launch, makeHome } from "./harness.ts";
import { savedIn } from "./wreck-player.ts";

allowForBusyMachines();
afterEach(cleanUp);

test("you take a parcel from a station's board, fly it there and are paid", async () => {
  const voyage = docked();
  const offers = sorted(offersAt(voyage, "dock"), BY_PAY);
  const row = offers.findIndex(
    ({ contract, plan }) => contract.template === "parcel" && plan.jumps === 0,
  );
  const { pay, client, shifts } = offers[row].contract;
  const home = makeHome();
  saveAll(home, voyage);
  const game = await launch({ home, kitty: true });
  const go = async (keys, sign) => {
    game.press(...keys);
    await game.waitFor(sign);
  };

  await go(["enter"], "BUYING");
  await go(["b"], "DOCK BOARD");
  await go([...Array(row).fill("down"), "enter"], "It is in your journal");
  await go(["esc"], "Contract taken");
  await go(["l"], "Speed");
  await go(["q"], "Next: Deliver the parcel");
  await go(["enter"], "Set out for");
  await go(["enter"], "you reach");
  await go(["p", "1"], /You stop (over|off) /);
  await go(["l"], "CONTRACT COMPLETED");
  await game.waitFor(`${pay} credits`);
  await game.quit();

  const { credits, ledger } = savedIn(home);
  expect(credits).toBe(voyage.credits + pay);
  expect(ledger.open).toBeEmpty();
  expect(ledger.standing[client.people]).toBe(shifts[0].by);
}, 120_000);
