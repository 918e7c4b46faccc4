import { describe, expect, test } from "bun:test";
import { findKeepsake } from "../../../src/game/items/keepsakes.ts";
import { epilogueOf } from "../../../src/game/thread/epilogue.ts";
import { hulkOf } from "../../../src/game/thread/hulks.ts";
import { nextLead } from "../../../src/game/thread/lead.ts";
import { playThread } from "../../../src/game/thread/play.ts";
import { soughtPiece } from "../../../src/game/thread/state.ts";
import { followTipOff } from "../../../src/game/voyage/boarding.ts";
import { comeHome } from "../../../src/game/voyage/homecoming.ts";
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";
import { decode, encode } from "../../../src/store/format.ts";
import { carryOut, flyTo, followUntil, goIn, land, waitUntil } from "./seeker.ts";

const DEATH = { ending: "died", cause: "flames" };
const isDone = ({ step }) => step === "done";
const typesOf = (events) =>
  events.flatMap(({ type, event }) => (type === "threadNews" ? event.type : []));

function fresh(seed = "2", people = "high-house") {
  return newVoyage(seed, { name: "Ilse", people, ship: "Tin Heron" });
}

function meeting(way, voyage) {
  const hasMet = () =>
    soughtPiece(voyage)?.keeper?.way === way && voyage.thread.search.hasMetKeeper;
  return followUntil(voyage, hasMet);
}

function refusalOf(voyage, venue, command) {
  const before = JSON.stringify(voyage);
  const [event] = playThread(voyage, venue, command);
  expect(JSON.stringify(voyage)).toBe(before);
  return event.reason;
}

test.each([
  ["2", "high-house"],
  ["3", "drift"],
])("universe %s can be followed to its end, and saved at every step", (seed, people) => {
  const voyage = followUntil(fresh(seed, people), isDone, (now) => {
    expect(decode(encode(now, new Date(0))).voyage.thread).toEqual(now.thread);
  });
  expect(voyage.thread.foundDays).toHaveLength(6);
  expect(voyage.almanacs.systems).toEqual(expect.arrayContaining(voyage.visited));
});

test("the maker's plate comes home from your second wreck", () => {
  const voyage = fresh();
  const leave = () => typesOf(comeHome(voyage, followTipOff(voyage), { ending: "left" }).tidings);
  expect([leave(), leave(), leave()]).toEqual([[], ["begun"], []]);
});

test("a scholar makes a clue plain, for a fee", () => {
  const voyage = followUntil(fresh(), ({ command }) => command?.type === "buyReading");
  voyage.credits = 0;
  expect(refusalOf(voyage, "scholar", { type: "buyReading" })).toBe("cantAfford");
  expect(refusalOf(voyage, "tavern", { type: "buyReading" })).toBe("nobodyHere");
  voyage.credits = 100;
  const [{ fee }] = playThread(voyage, "scholar", { type: "buyReading" });
  expect([voyage.credits, nextLead(voyage).step]).toEqual([100 - fee, "reach"]);
});

test("a clue that you solve yourself costs nothing", () => {
  const voyage = followUntil(fresh(), ({ command }) => command?.type === "buyReading");
  const events = flyTo(voyage, { system: soughtPiece(voyage).system });
  expect(typesOf(events)).toEqual(["drewNear", "tracedTo"]);
});

describe("a keeper", () => {
  test("at a palace refuses a stranger", () => {
    const voyage = fresh();
    playThread(voyage, "tavern", { type: "ask" });
    expect(refusalOf(voyage, "palace", { type: "claim" })).toBe("termsUnheard");
    playThread(voyage, "palace", { type: "ask" });
    expect(refusalOf(voyage, "palace", { type: "claim" })).toBe("termsUnmet");
  });

  test("with a price takes exactly that", () => {
    const voyage = meeting("price", fresh("2", "drift"));
    voyage.credits = soughtPiece(voyage).keeper.price - 1;
    expect(refusalOf(voyage, "tavern", { type: "claim" })).toBe("cantAfford");
    voyage.credits++;
    expect(playThread(voyage, "tavern", { type: "claim" })).toEqual([{ type: "found", index: 0 }]);
    expect(voyage.credits).toBe(0);
  });

  test("with a question makes you wait after a wrong answer", () => {
    const voyage = meeting("question", fresh("3", "qaari"));
    const { command } = nextLead(voyage);
    const [{ barredUntil }] = playThread(voyage, "scholar", { ...command, day: command.day + 1 });
    expect(refusalOf(voyage, "scholar", command)).toBe("termsUnmet");
    waitUntil(voyage, barredUntil);
    expect(playThread(voyage, "scholar", nextLead(voyage).command)[0].type).toBe("found");
  });

  test("with a holy day won't be hurried", () => {
    const voyage = meeting("festival", fresh("2", "qaari"));
    while (nextLead(voyage).notBefore <= voyage.day) waitUntil(voyage, voyage.day + 1);
    expect(refusalOf(voyage, "temple", { type: "claim" })).toBe("termsUnmet");
  });
});

describe("a piece is never lost", () => {
  test("if you die with it in a wreck whose beacon then fails", () => {
    const voyage = followUntil(fresh(), ({ step }) => step === "board");
    const lead = nextLead(voyage);
    const { lastDay } = hulkOf(voyage);
    goIn(voyage, lead);
    carryOut(voyage, lead.tag, DEATH);
    expect(voyage.thread.foundDays).toHaveLength(1);
    const away = flyTo(voyage, { ...lead.at, place: lead.at.place === "p1" ? "p2" : "p1" });
    expect(typesOf([...away, ...waitUntil(voyage, lastDay + 1)])).toEqual(["tracedTo"]);
    const next = nextLead(voyage);
    expect(next.wreckId).not.toBe(lead.wreckId);
    goIn(voyage, next);
    expect(typesOf(carryOut(voyage, next.tag).tidings)).toEqual(["found"]);
    expect(findKeepsake(voyage, next.tag)).toBeUndefined();
  });

  test("if you die with it in a ruin that is then picked over", () => {
    const voyage = followUntil(fresh(), ({ step }) => step === "delve");
    const lead = nextLead(voyage);
    goIn(voyage, lead);
    carryOut(voyage, lead.tag, DEATH);
    voyage.ruins.entered[0].remains = null;
    playVoyage(voyage, { type: "disembark" });
    goIn(voyage, lead);
    expect(typesOf(carryOut(voyage, lead.tag).tidings)).toEqual(["found"]);
  });
});

describe("the day", () => {
  const assembled = followUntil(fresh(), ({ step }) => step === "witness");
  const { at, day } = nextLead(assembled);

  test("can be waited through", () => {
    const voyage = structuredClone(assembled);
    flyTo(voyage, at);
    land(voyage);
    expect(typesOf(waitUntil(voyage, day - 0.5))).toEqual([]);
    expect(typesOf(waitUntil(voyage, day + 5))).toEqual(["ended"]);
    expect(typesOf(waitUntil(voyage, day + 200))).toEqual([]);
  });

  test("is missed by arriving late, and comes again", () => {
    const voyage = structuredClone(assembled);
    flyTo(voyage, { system: at.system, place: at.place === "p1" ? "p2" : "p1" });
    waitUntil(voyage, day + 0.99);
    expect(typesOf(flyTo(voyage, at))).toEqual(["missed"]);
    expect(nextLead(voyage).day - voyage.day).toBeLessThanOrEqual(120);
    expect(JSON.stringify(followUntil(voyage, isDone).thread.epilogue)).toContain(
      "missed the day once",
    );
  });

  test("tells a hard career from a charmed one", () => {
    const voyage = structuredClone(assembled);
    const told = () =>
      epilogueOf(voyage, day)
        .map(({ text }) => text)
        .join(" ");
    expect(told()).toContain("You never died.");
    comeHome(voyage, followTipOff(voyage), DEATH);
    voyage.ledger.totals = { completed: 3, failed: 2, earned: 1200 };
    expect(told()).toContain("You died once. It was fire, aboard");
    expect(told()).toContain(
      "You kept three contracts, for 1,200 credits. You broke your word twice.",
    );
  });
});
