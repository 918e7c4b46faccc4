/** What could be had over and over either runs out, or takes days. */
import { expect, test } from "bun:test";
import { ALL_BOARDS } from "../../../src/content/contracts/boards.ts";
import { offersAt } from "../../../src/game/contracts/offers.ts";
import { playContracts } from "../../../src/game/contracts/play.ts";
import { followTipOff, playAboard } from "../../../src/game/voyage/boarding.ts";
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { reloaded } from "../../store/reloaded.ts";
import { offered, take } from "../contracts/clients.ts";
import { landAt } from "../delves/frames.ts";
import { flying } from "./voyages.ts";

const stacksOf = ({ gear, lockers }) => [...gear.stacks, ...lockers].map(({ item }) => item);

test("a seal is broken once, even after a reload, and costs standing", () => {
  const { voyage, offer } = offered("curio");
  const { id, client } = offer.contract;
  const [owned, standing] = [stacksOf(voyage).length, voyage.ledger.standing[client.people]];
  take(voyage, offer.contract);
  playContracts(voyage, { type: "open", id });
  const again = reloaded(voyage);
  expect(take(again, offer.contract)).toMatchObject([{ reason: "noSuchContract" }]);
  expect(playContracts(again, { type: "open", id })).toMatchObject([{ reason: "noSuchContract" }]);
  expect(stacksOf(again)).toHaveLength(owned + 1);
  expect(again.ledger.standing[client.people]).toBeLessThan(standing);
});

test("taking and giving up all of a city's work empties its boards, and leaves you nothing", () => {
  const { voyage } = offered("parcel");
  const before = structuredClone(voyage);
  const next = () =>
    ALL_BOARDS.flatMap((board) => offersAt(voyage, board)).find((o) => !o.obstacle);
  const dropped = [];
  for (let offer = next(); offer; offer = next()) {
    const { id } = offer.contract;
    expect(dropped).not.toContain(id);
    take(voyage, offer.contract);
    playContracts(voyage, { type: "giveUp", id });
    dropped.push(id);
  }
  expect(dropped.length).toBeGreaterThan(5);
  expect([voyage.credits, voyage.day]).toEqual([before.credits, before.day]);
  expect(stacksOf(voyage)).toEqual(stacksOf(before));
});

test("every tip-off is a new wreck and takes days, and abandoning one adds no kit", () => {
  let voyage = flying();
  const names = new Set();
  for (let count = 1; count <= 3; count++) {
    const { day } = voyage;
    names.add(followTipOff(voyage).wreck.name);
    playAboard(voyage, { type: "abandon" });
    voyage = reloaded(voyage);
    expect(voyage.day).toBe(day + 6);
    expect(stacksOf(voyage)).toHaveLength(2);
  }
  expect(names.size).toBe(3);
});

test("hiring frames and giving them up only costs their fees", () => {
  const voyage = Object.assign(flying(), { credits: 500 });
  landAt("mines", voyage);
  for (let count = 0; count < 3; count++) {
    for (const type of ["hireFrame", "dropLink", "giveUpFrame", "dropLink"])
      expect(playVoyage(voyage, { type })[0].type).not.toBe("refused");
  }
  expect(voyage.credits).toBe(350);
});
