import { expect, test } from "bun:test";
import { planFor } from "../../../src/game/contracts/itinerary.ts";
import { latenessOn } from "../../../src/game/errands/lateness.ts";
import { nextLead } from "../../../src/game/thread/lead.ts";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";
import { systemOf } from "../../../src/world/space/system.ts";
import { engaged } from "../contracts/clients.ts";
import { flyTo, followUntil } from "../thread/seeker.ts";
import { CAPTAIN } from "../voyage/voyages.ts";

const NOTHING = { failed: [], outOfReach: [], foretold: undefined };

test("a wait puts a contract out of reach before it makes it fail", () => {
  const { voyage, contract } = engaged("parcel");
  expect(latenessOn(voyage, voyage.day + 0.5)).toEqual(NOTHING);
  expect(latenessOn(voyage, contract.dueDay + 0.9)).toEqual({ ...NOTHING, outOfReach: [contract] });
  expect(latenessOn(voyage, contract.dueDay + 1)).toEqual({ ...NOTHING, failed: [contract] });
});

test("a trip that ends in time is too long only if it ends elsewhere", () => {
  const { voyage, contract } = engaged("parcel");
  const day = contract.dueDay + 0.9;
  const [{ at }] = contract.objectives;
  expect(latenessOn(voyage, day, { at, fuel: 0 })).toEqual(NOTHING);
  expect(latenessOn(voyage, day, { at: voyage.whereabouts, fuel: 0 }).outOfReach).toEqual([
    contract,
  ]);
});

test.each(["dash", "pilgrim", "witness", "relic", "survey"])(
  "no leg of the planned way is warned against: %s",
  (template) => {
    const { voyage, contract } = engaged(template);
    for (const leg of planFor(voyage, contract).legs) {
      if (leg.type === "work") break;
      const at = leg.type === "jump" ? { system: leg.system, place: edgeOf(voyage, leg) } : leg.to;
      const bound = at && { at, fuel: leg.type === "jump" ? 1 : 0 };
      expect(latenessOn(voyage, leg.day + leg.days, bound)).toEqual(NOTHING);
      Object.assign(voyage.whereabouts, at);
      voyage.day = leg.day + leg.days;
      voyage.ship.fuel += leg.type === "refuel" ? leg.jumps : -(bound?.fuel ?? 0);
    }
  },
);

const edgeOf = ({ seed }, { system }) => systemOf(seed, system).edge;

test("waiting through a sky watch, where it is seen, loses nothing", () => {
  const { voyage, contract } = engaged("witness");
  Object.assign(voyage.whereabouts, contract.objectives[0].at);
  expect(latenessOn(voyage, contract.dueDay + 3)).toEqual(NOTHING);
});

test("the foretold day is missed by waiting anywhere but where it is seen", () => {
  const voyage = followUntil(newVoyage("2", CAPTAIN), ({ step }) => step === "witness");
  const { at, day } = nextLead(voyage);
  expect(latenessOn(voyage, voyage.day + 0.1).foretold).toBeUndefined();
  expect(latenessOn(voyage, day + 0.99).foretold).toBe(day);
  expect(latenessOn(voyage, day + 2).foretold).toBe(day);
  flyTo(voyage, at);
  expect(latenessOn(voyage, day + 2).foretold).toBeUndefined();
});
