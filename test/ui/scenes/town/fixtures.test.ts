import { expect, test } from "bun:test";
import { plus } from "../../../../src/core/geometry.ts";
import { taleFor } from "../../../../src/game/thread/state.ts";
import { visitOf } from "../../../../src/game/town/visit.ts";
import { ashore, keeping, trusted } from "../../../game/town/visits.ts";
import { onFoot } from "../../turns/rig.ts";

test("a click on the landing field's board opens it, and so does going to it", () => {
  const voyage = ashore();
  const { click, press, title } = onFoot(voyage);
  click(visitOf(voyage).outdoors.fixtures[0]);
  expect(title()).toMatch(/board/i);
  press("esc");
  expect(title()).toBe("In a city");
  press("G", "n");
  expect(title()).toMatch(/board/i);
});

test("a festival is named, and its seller deals by mouse and in words", () => {
  const voyage = keeping("festival");
  const { you, observance, outdoors } = visitOf(voyage);
  const seller = outdoors.fixtures.at(-1);
  const food = seller.trader.wares[1];
  Object.assign(you, plus(seller, { x: 1, y: 0 }));
  voyage.credits = food.each;
  const { click, find, narration, point } = onFoot(voyage);
  expect(narration().status.join(" ").toLowerCase()).toContain(observance.name.toLowerCase());
  click(seller);
  expect(narration().status[0]).toContain(seller.trader.name);
  expect(narration().items[1]).toContain(`3 left, ${food.each} cr`);
  for (const gesture of ["move", "click", "click"]) point(gesture, find("3 left"));
  expect(voyage.credits).toBe(0);
  expect(narration().items[1]).toContain("2 left");
});

test("anyone in the keeper's building brings you to the keeper", () => {
  const voyage = trusted(ashore("1312", "qaari"));
  const { pieces } = taleFor(voyage);
  const nth = pieces.findIndex(({ keeper }) => /temple|palace/.test(keeper?.venue));
  const { system, place, keeper } = pieces[nth];
  Object.assign(voyage.thread, { begunDay: 0, foundDays: Array(nth).fill(0) });
  Object.assign(voyage.whereabouts, { system, place });
  voyage.stay = null;
  Object.assign(visitOf(voyage).you, visitOf(voyage).town.landing);
  const { click, press, screen } = onFoot(voyage);
  press("G", keeper.venue === "temple" ? "e" : "p");
  expect(screen()).toContain("Someone here knows");
  click(visitOf(voyage).interior.residents[0]);
  expect(voyage.thread.search.hasMetKeeper).toBe(true);
});
