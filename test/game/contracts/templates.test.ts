import { describe, expect, test } from "bun:test";
import { ALL_TEMPLATES } from "../../../src/content/contracts/templates.ts";
import { standingWith } from "../../../src/game/contracts/standing.ts";
import { isStranded } from "../../../src/game/voyage/chart.ts";
import { decode, encode, faultIn } from "../../../src/store/format.ts";
import { engaged, keepsakesOf } from "./clients.ts";
import { carryOut } from "./courier.ts";

function reload(voyage) {
  const { voyage: loaded, notices, isCrawlLost } = decode(encode(voyage, new Date(0)));
  expect([notices, isCrawlLost, loaded.ledger]).toEqual([[], false, voyage.ledger]);
  Object.assign(voyage, loaded);
}

test.each(ALL_TEMPLATES)("%s is completed by its plan, reloading at every step", (template) => {
  const { voyage, contract, plan } = engaged(template);
  const { day } = voyage;
  const news = carryOut(voyage, { pause: reload });
  expect(news.filter(({ type }) => type === "completed")).toHaveLength(1);
  expect(voyage.day - day).toBeLessThan(plan.days + 1);
  // A mine pays for depths 2 and 3 itself, less the frame's fee.
  const fromMine = { 2: 170, 3: 410 }[contract.objectives[0].depth] ?? 0;
  expect(voyage.credits).toBe(2000 - plan.fuelCredits + contract.pay + fromMine);
  expect(voyage.ledger.closed).toMatchObject([{ outcome: "completed" }]);
  for (const { people, by } of contract.shifts) expect(standingWith(voyage, people)).toBe(30 + by);
  expect(keepsakesOf(voyage)).toEqual([]);
  expect(isStranded(voyage)).toBe(false);
});

describe("a save", () => {
  test("loses only the contract whose template is unknown", () => {
    const { voyage, contract } = engaged("bounty");
    contract.template = "treasure-hunt";
    const { voyage: loaded, notices } = decode(encode(voyage, new Date(0)));
    expect(loaded.ledger.open).toEqual([]);
    expect(notices).toEqual(['Dropped an unknown contract: "treasure-hunt".']);
  });

  test("is at fault if a contract names a place that there isn't", () => {
    const { voyage, contract } = engaged("parcel");
    contract.objectives[0].at.place = "p99";
    expect(faultIn(voyage)).toContain("outside its universe");
  });
});
