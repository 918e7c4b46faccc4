import { expect, test } from "bun:test";
import { playTown } from "../../../src/game/town/play.ts";
import { isShop } from "../../../src/game/town/shops.ts";
import { destinationsInTown, goInTown, goToCell } from "../../../src/game/town/trips.ts";
import { visitOf } from "../../../src/game/town/visit.ts";
import { playOut } from "../turns/trips.ts";
import { ashore, trusted } from "./visits.ts";

const take = (voyage, trip) => playOut(trip, (command) => playTown(visitOf(voyage), command));
const shopsAmong = (goals) => goals.filter(({ building }) => building && isShop(building));

test("a shop is offered only once you have found it", () => {
  const visit = visitOf(ashore());
  const shop = visit.town.buildings.find(isShop);
  visit.acquaintance.found = [];
  expect(shopsAmong(destinationsInTown(visit))).toEqual([]);
  visit.acquaintance.found = [shop.id];
  expect(shopsAmong(destinationsInTown(visit))).toMatchObject([{ building: shop }]);
});

test.each(["drift", "cant", "qaari", "high-house"])(
  "%s: each place leads to the next",
  (people) => {
    const voyage = trusted(ashore("1312", people));
    const { town, acquaintance } = visitOf(voyage);
    acquaintance.found = town.buildings.filter(isShop).map(({ id }) => id);
    const goals = destinationsInTown(visitOf(voyage));
    expect(shopsAmong(goals)).toHaveLength(acquaintance.found.length);
    for (const goal of goals.toReversed()) {
      const { events } = take(voyage, goInTown(voyage, goal));
      const { building } = goal;
      if (goal.kind === "gate") expect(visitOf(voyage).you).toMatchObject(goal.at);
      if (goal.kind === "ship") expect(events.at(-1)).toEqual({ type: "reachedShip" });
      if (goal.kind === "fixture")
        expect(events.at(-1)).toEqual({ type: "reachedFixture", fixture: goal.fixture });
      if (!building) continue;
      const type = isShop(building) ? "reachedCounter" : "entered";
      expect(events.at(-1)).toEqual({ type, building });
      if (isShop(building))
        expect(take(voyage, goInTown(voyage, goal)).events).toEqual([{ type, building }]);
    }
  },
);

test("going to a roof goes in at its door", () => {
  const voyage = trusted(ashore());
  const visit = visitOf(voyage);
  const { x, y, width, height } = visit.town.buildings.find(({ kind }) => kind === "palace");
  const middle = { x: x + (width >> 1), y: y + (height >> 1) };
  take(voyage, goToCell(visit, middle));
  expect(visitOf(voyage).interior.building.kind).toBe("palace");
});
