import { describe, expect, test } from "bun:test";
import { deadlineOf, deadlinesPassedBy } from "../../../src/game/contracts/deadlines.ts";
import { nextStopOf } from "../../../src/game/contracts/itinerary.ts";
import { nextPostingDay, offersAt } from "../../../src/game/contracts/offers.ts";
import { playContracts } from "../../../src/game/contracts/play.ts";
import { isWelcomeAtPalace, rankWith } from "../../../src/game/contracts/standing.ts";
import { MAX_CLOSED } from "../../../src/game/contracts/state.ts";
import { hurtSurvivor } from "../../../src/game/crawl/survivors.ts";
import { followTipOff } from "../../../src/game/voyage/boarding.ts";
import { surroundingsOf } from "../../../src/game/voyage/surroundings.ts";
import { typesOf } from "../events.ts";
import { engaged, keepsakesOf, offered, take, veteran } from "./clients.ts";
import { carryOut, flyToDen, goInside, goOut, pickUp, send, takeHelm } from "./courier.ts";

const ABANDON = { type: "abandon" };
const isKeepsake = (item) => item.category === "keepsake";

function inside(template) {
  const { voyage, contract } = engaged(template);
  flyToDen(voyage);
  goInside(voyage, contract.objectives[0].den);
  return { voyage, contract };
}

function moveOn(voyage) {
  const { system, place } = surroundingsOf(voyage);
  takeHelm(voyage);
  return send(voyage, { type: "travel", place: system.places.find((each) => each !== place).id });
}

describe("a deadline", () => {
  test("lasts to the end of its day, and is warned of", () => {
    const { voyage, contract } = engaged("parcel");
    const end = contract.dueDay + 1;
    expect(deadlinesPassedBy(voyage, end - 0.01)).toEqual([]);
    expect(deadlinesPassedBy(voyage, end)).toEqual([contract]);
    expect(send(voyage, { type: "wait", until: end - 0.01 })).toEqual([]);
    expect(send(voyage, { type: "wait", until: end })).toMatchObject([
      { type: "failed", reason: "late" },
      { type: "standingChanged", by: -4, was: "trusted", rank: "known" },
    ]);
    expect(keepsakesOf(voyage)).toEqual([]);
  });

  test("is the beacon's, until the relic is out of the wreck", () => {
    const { voyage, contract } = engaged("relic");
    expect(deadlineOf(contract)).toBeLessThan(contract.dueDay);
    const [failed] = send(voyage, { type: "wait", until: deadlineOf(contract) + 1.5 });
    expect(failed.reason).toBe("wreckLost");
  });

  test("doesn't take a wreck that you are holding station by", () => {
    const { voyage, contract } = engaged("bounty");
    flyToDen(voyage);
    takeHelm(voyage);
    expect(deadlinesPassedBy(voyage, contract.dueDay + 5)).toEqual([]);
    while (voyage.day < contract.dueDay + 2) send(voyage, { type: "wait", until: voyage.day + 5 });
    expect(typesOf(carryOut(voyage))).toContain("completed");
  });

  test("of a conjunction is met by waiting through it there, and missed anywhere else", () => {
    const there = engaged("witness");
    const { dueDay } = there.contract;
    carryOut(there.voyage, {
      stopsAt: (leg) => leg.type === "wait" && leg.days < 8,
    });
    expect(deadlinesPassedBy(there.voyage, dueDay + 2)).toEqual([]);
    expect(send(there.voyage, { type: "wait", until: dueDay + 2 })[0].type).toBe("completed");
    const elsewhere = engaged("witness").voyage;
    expect(send(elsewhere, { type: "wait", until: dueDay + 2 })[0].reason).toBe("late");
  });
});

describe("a keepsake", () => {
  test("that you fall with can be fetched again", () => {
    const { voyage } = inside("dig");
    pickUp(voyage, isKeepsake);
    expect(goOut(voyage, ABANDON)).toEqual([]);
    expect(typesOf(carryOut(voyage))).toEqual(["advanced", "completed", "standingChanged"]);
  });

  test("left behind on a later visit becomes the next stop", () => {
    const { voyage, contract } = inside("dig");
    const [{ den, at }] = contract.objectives;
    pickUp(voyage, isKeepsake);
    goOut(voyage);
    goInside(voyage, den);
    goOut(voyage, ABANDON);
    expect(nextStopOf(voyage, contract)).toMatchObject({ purpose: "gather", at, den });
    expect(typesOf(carryOut(voyage))).toContain("completed");
  });

  test("lost for good fails its contract", () => {
    const { voyage } = inside("relic");
    pickUp(voyage, isKeepsake);
    goOut(voyage);
    followTipOff(voyage);
    expect(goOut(voyage, ABANDON)[0].reason).toBe("keepsakeLost");
  });

  test("picked up after you gave up isn't kept", () => {
    const { voyage, contract } = inside("relic");
    expect(playContracts(voyage, { type: "giveUp", id: contract.id })[0].reason).toBe("notHere");
    goOut(voyage);
    playContracts(voyage, { type: "giveUp", id: contract.id });
    goInside(voyage, contract.objectives[0].den);
    pickUp(voyage, isKeepsake);
    goOut(voyage);
    expect(keepsakesOf(voyage)).toEqual([]);
  });
});

test("a survivor who dies fails the rescue", () => {
  const { voyage } = inside("rescue");
  const { crawl } = voyage;
  hurtSurvivor({ crawl, events: [] }, crawl.survivors[0], "cut", 99);
  expect(goOut(voyage)[0].reason).toBe("survivorDied");
});

test("a wreck that you empty drifts off with its quarry", () => {
  const { voyage } = inside("bounty");
  voyage.crawl.piles = [];
  expect(goOut(voyage)).toEqual([]);
  expect(moveOn(voyage)[0].reason).toBe("wreckLost");
});

test("an order that you can fill is filled at once, and its pay goes to your debt first", () => {
  const { voyage, offer } = offered("ore");
  const [{ lot, count }] = offer.contract.objectives;
  voyage.ship.ore[lot.kind] = count + 2;
  voyage.debt = 50;
  expect(take(voyage, offer.contract)[1]).toMatchObject({ type: "completed", repaid: 50 });
  expect([voyage.ship.ore[lot.kind], voyage.debt]).toEqual([2, 0]);
  expect(voyage.credits).toBe(2000 + offer.contract.pay - 50);
});

test("only some parcels can be opened, and that costs more standing than giving up", () => {
  const play = (template, type) => {
    const { voyage, contract } = engaged(template);
    return { voyage, events: playContracts(voyage, { type, id: contract.id }) };
  };
  expect(play("parcel", "open").events).toEqual([{ type: "refused", reason: "nothingToOpen" }]);
  expect(play("curio", "giveUp").events).toMatchObject([{ reason: "gaveUp" }, { by: -6 }]);
  const { voyage, events } = play("curio", "open");
  expect(events).toMatchObject([{ type: "opened" }, { reason: "opened" }, { by: -18 }]);
  expect(voyage.gear.stacks.map(({ item }) => item)).toContainEqual(events[0].contents.item);
  expect(keepsakesOf(voyage)).toEqual([]);
});

test("an envoy pleases two peoples and slights a third", () => {
  const { shifts } = engaged("envoy").contract;
  expect(shifts.map(({ by }) => Math.sign(by))).toEqual([1, 1, -1]);
  expect(new Set(shifts.map(({ people }) => people)).size).toBe(3);
});

describe("standing", () => {
  /** Does the easy work at whatever dock it comes to, and counts the jobs for the Drift. */
  function jobsToWinThePalace(standing) {
    const voyage = veteran();
    voyage.ledger.standing = { drift: standing };
    while (!isWelcomeAtPalace(voyage, "drift")) {
      send(voyage, { type: "wait", until: nextPostingDay(voyage, "dock") });
      take(voyage, offersAt(voyage, "dock")[0].contract);
      carryOut(voyage);
    }
    expect(rankWith(voyage, "drift")).toBe("trusted");
    return voyage.ledger.closed.filter(({ contract }) => contract.client.people === "drift").length;
  }

  test("opens the palace after three or four jobs", () => {
    expect(jobsToWinThePalace(0)).toBeWithin(3, 5);
  });

  test("can be won back from the very bottom", () => {
    expect(jobsToWinThePalace(-20)).toBeWithin(5, 8);
  });
});

test("the ledger keeps only the latest contracts, and counts them all", () => {
  const { voyage, contract } = engaged("parcel");
  for (let count = 0; count < MAX_CLOSED + 5; count++) {
    voyage.ledger.open = [contract];
    playContracts(voyage, { type: "giveUp", id: contract.id });
  }
  expect(voyage.ledger.closed).toHaveLength(MAX_CLOSED);
  expect(voyage.ledger.totals.failed).toBe(MAX_CLOSED + 5);
  expect(rankWith(voyage, contract.client.people)).toBe("doubted");
});
