import { describe, expect, test } from "bun:test";
import { MAX_OPEN_CONTRACTS } from "../../../src/content/contracts/boards.ts";
import { ALL_PEOPLES } from "../../../src/content/peoples.ts";
import { tourOf } from "../../../src/game/contracts/itinerary.ts";
import { noticesOf, postingAt } from "../../../src/game/contracts/notices.ts";
import { nextPostingDay, offersAt } from "../../../src/game/contracts/offers.ts";
import { playContracts } from "../../../src/game/contracts/play.ts";
import { LOCKER_LIMIT_GRAMS } from "../../../src/game/items/gear.ts";
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { placeAt } from "../../../src/game/voyage/spot.ts";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";
import { skyEventById } from "../../../src/world/sky/events.ts";
import { observanceAt } from "../../../src/world/sky/observances.ts";
import { beaconById } from "../../../src/world/space/beacons.ts";
import { systemOf } from "../../../src/world/space/system.ts";
import { CAPTAIN, docked, flying } from "../voyage/voyages.ts";
import { engaged, offered, offersRound, take, veteran } from "./clients.ts";

const idsAt = (voyage, board) => offersAt(voyage, board).map(({ contract }) => contract.id);

function refusalOf(voyage, contract) {
  const before = JSON.stringify(voyage);
  const [event] = take(voyage, contract);
  expect(JSON.stringify(voyage)).toBe(before);
  return event.reason;
}

describe("a board", () => {
  test("keeps its notices until its day, and then has new ones", () => {
    const voyage = veteran();
    const before = idsAt(voyage, "dock");
    const day = nextPostingDay(voyage, "dock");
    playVoyage(voyage, { type: "wait", until: day - 0.01 });
    expect(before).toEqual(expect.arrayContaining(idsAt(voyage, "dock").slice(0, 1)));
    playVoyage(voyage, { type: "wait", until: day });
    expect(idsAt(voyage, "dock").length).toBeGreaterThan(0);
    expect(idsAt(voyage, "dock").filter((id) => before.includes(id))).toEqual([]);
  });

  test("is read only on the ground, and a station has only the dock's", () => {
    expect(offersAt(flying(), "dock")).toEqual([]);
    expect(offersAt(docked(), "dock").length).toBeGreaterThan(0);
    expect(refusalOf(docked(), { board: "temple", id: "any" })).toBe("notHere");
  });

  test("always has something near and easy for a newcomer, even a penniless and doubted one", () => {
    for (let seed = 0; seed < 8; seed++) {
      const people = ALL_PEOPLES[seed % ALL_PEOPLES.length];
      const voyage = newVoyage(String(seed), { ...CAPTAIN, people });
      voyage.credits = 0;
      voyage.ledger.standing = Object.fromEntries(ALL_PEOPLES.map((each) => [each, -20]));
      for (const board of ["dock", "tavern"]) {
        const [{ plan, obstacle }] = offersAt(voyage, board);
        expect([obstacle, plan.jumps]).toEqual([undefined, 0]);
        expect(plan.days).toBeLessThanOrEqual(8);
      }
    }
  });

  test("never offers the same notice twice, even after you give it up", () => {
    const { voyage, contract } = engaged("parcel");
    expect(refusalOf(voyage, contract)).toBe("noSuchContract");
    playContracts(voyage, { type: "giveUp", id: contract.id });
    expect(refusalOf(voyage, contract)).toBe("noSuchContract");
  });

  test("drops an offer whose wreck you have emptied", () => {
    for (const template of ["bounty", "salvage"]) {
      const { voyage, offer } = offered(template);
      const [{ den, at }] = offer.contract.objectives;
      voyage.wrecks.push({ id: den.wreckId, system: at.system, lastDay: 99, remains: null });
      expect(idsAt(voyage, offer.contract.board)).not.toContain(offer.contract.id);
    }
  });
});

describe("an offer is refused", () => {
  test("without the standing", () => {
    const { voyage, offer } = offered("survey");
    voyage.ledger.standing = {};
    expect(refusalOf(voyage, offer.contract)).toBe("standing");
  });

  test("without room for the parcel", () => {
    const { voyage, offer } = offered("parcel");
    const item = { category: "medical", kind: "medpatch" };
    voyage.lockers.push({ item, count: LOCKER_LIMIT_GRAMS / 100, acquired: 1, isEquipped: false });
    expect(refusalOf(voyage, offer.contract)).toBe("noRoom");
  });

  test("without the price of the fuel", () => {
    const { voyage, offer } = offered("dash");
    voyage.ship.fuel = 0;
    voyage.credits = 0;
    expect(refusalOf(voyage, offer.contract)).toBe("cantAffordFuel");
  });

  test("when you have enough on", () => {
    const voyage = veteran();
    const offers = ["dock", "tavern"].flatMap((board) => offersAt(voyage, board));
    for (const { contract } of offers.slice(0, MAX_OPEN_CONTRACTS)) take(voyage, contract);
    expect(refusalOf(voyage, offers[MAX_OPEN_CONTRACTS].contract)).toBe("tooMany");
  });
});

describe("every offer", () => {
  const samples = ["7", "8", "9"].flatMap((seed, index) => {
    const voyage = veteran(seed);
    voyage.day = 333.3 * index;
    voyage.ship.fuel = 2 * index;
    return Array.from(offersRound(voyage).take(45), (offer) => ({ ...offer, seed, voyage }));
  });

  const objectives = samples.flatMap(({ seed, contract }) =>
    contract.objectives.map((objective) => ({ ...objective, seed })),
  );
  function each(fits, check) {
    expect(objectives.some(fits)).toBe(true);
    objectives.filter(fits).forEach(check);
  }

  test("names a real wreck, if any, and its beacon's last whole day", () => {
    each(
      ({ rule, den }) => den?.wreckId && rule !== "supply",
      ({ seed, den, at, lastDay }) => {
        const beacon = { name: den.name, place: at.place, lastDay: lastDay + 1 };
        expect(beaconById(seed, den.wreckId)).toMatchObject(beacon);
      },
    );
  });

  test("names a real festival or conjunction, if any, on its day", () => {
    each(
      ({ festival }) => festival,
      ({ seed, at, lastDay, festival }) => {
        const kept = { kind: "festival", name: festival, firstDay: lastDay };
        expect(observanceAt(systemOf(seed, at.system), at.place, lastDay)).toMatchObject(kept);
      },
    );
    each(
      ({ event }) => event,
      ({ seed, at, lastDay, event }) => {
        const { seenFrom, day } = skyEventById(seed, event);
        expect([seenFrom, Math.floor(day)]).toEqual([at.place, lastDay]);
      },
    );
  });

  test("delivers to where people live, and surveys where none do", () => {
    each(
      ({ rule }) => rule === "deliver",
      ({ seed, at }) => expect(placeAt(seed, at).people).not.toBeNull(),
    );
    each(
      ({ rule }) => rule === "survey",
      ({ seed, at }) => expect(systemOf(seed, at.system).kind).toBe("desolate"),
    );
  });

  test("can be flown in time, on a tank that never runs dry or over", () => {
    for (const { voyage, contract, plan } of samples) {
      let { fuel } = voyage.ship;
      for (const leg of plan.legs) {
        fuel += { jump: -1, refuel: leg.jumps }[leg.type] ?? 0;
        expect(fuel).toBeWithin(0, 5);
      }
      expect(plan.legs.findLast(({ stop }) => stop).day).toBeLessThan(contract.dueDay + 1);
    }
  });

  test("of a week's flying on a full tank pays within a factor of two of salvage's 80 a day", () => {
    const isBusy = ({ days, legs }) => days >= 7 && legs.every(({ type }) => type !== "wait");
    const long = samples.filter(({ voyage, plan }) => voyage.ship.fuel === 4 && isBusy(plan));
    expect(long.length).toBeGreaterThan(10);
    for (const { contract, plan } of long) expect(contract.pay / plan.days).toBeWithin(40, 160);
  });
});

test("an offer adds its own days to an empty ledger, and fewer if it is on your way", () => {
  const voyage = veteran("1");
  const [first, ...others] = ["dock", "tavern", "temple"].flatMap((each) => offersAt(voyage, each));
  expect(first.extraDays).toBe(first.plan.days);
  take(voyage, others.toSorted((a, b) => b.plan.days - a.plan.days)[0].contract);
  const offers = ["dock", "tavern", "temple"].flatMap((board) => offersAt(voyage, board));
  const handy = offers.find(({ isOnMyWay, plan }) => isOnMyWay && plan.days > 0);
  const before = tourOf(voyage).days;
  take(voyage, handy.contract);
  expect(handy.extraDays).toBeLessThan(handy.plan.days / 2);
  expect(tourOf(voyage).days - before).toBeLessThan(handy.plan.days);
});

test("a palace far from any other people still sends envoys", () => {
  const origin = { system: 68, place: "p3" };
  const notices = [0, 10, 20].flatMap((day) => noticesOf(postingAt("2", origin, "palace", day)));
  expect(notices.map(({ template }) => template)).toContain("envoy");
});
