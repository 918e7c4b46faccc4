import { expect, test } from "bun:test";
import { stepsBetween } from "../../../src/core/geometry.ts";
import { lineText } from "../../../src/core/spans.ts";
import { unfoundShops } from "../../../src/game/town/shops.ts";
import { visitOf } from "../../../src/game/town/visit.ts";
import { TICKS_PER_SECOND } from "../../../src/ui/scene.ts";
import { beginner } from "../../e2e/careers.ts";
import { ashore, enter } from "../../game/town/visits.ts";
import { onFoot } from "./rig.ts";

const said = (voyage) => voyage.messages.map(({ line }) => lineText(line)).join("\n");

test("exploring finds every shop, then the sights, and then stops", () => {
  const voyage = ashore();
  const game = onFoot(voyage);
  for (let key = 0; key < 30 && !said(voyage).includes("nothing left"); key++) game.press("o");
  expect(unfoundShops(visitOf(voyage))).toEqual([]);
  expect(said(voyage)).toMatch(/You spot.*You come to the .*nothing left to explore/s);
}, 30_000);

test("a shop that you have yet to find is pointed to, and then its steps are given", () => {
  const voyage = ashore();
  const game = onFoot(voyage);
  const { town, acquaintance } = visitOf(voyage);
  const [, arrow] = game.screen().match(/D doctor +\? (\S)/);
  acquaintance.found = town.buildings.map(({ id }) => id);
  expect(game.screen()).toMatch(new RegExp(`D doctor +\\d+ ${arrow}`));
});

test("a shop's counter heads what is in sight, and picking it opens the shop", () => {
  const voyage = ashore();
  enter(voyage, "broker");
  const game = onFoot(voyage);
  const { items } = game.narration();
  expect([items[0], items.at(-1)]).toEqual([
    expect.stringMatching(/^counter, \d/),
    expect.stringMatching(/^door to the street, 1 /),
  ]);
  game.press("v", "enter");
  expect(game.screen()).toContain("esc leave");
});

test("a click on a passer-by catches them up and talks", () => {
  const voyage = ashore();
  enter(voyage, "tavern");
  const game = onFoot(voyage);
  game.press("esc", "s");
  const { stay, you } = visitOf(voyage);
  const [person] = stay.crowd
    .filter((each) => stepsBetween(each, you) > 3)
    .sort((a, b) => stepsBetween(a, you) - stepsBetween(b, you));
  game.click(person);
  expect(said(voyage)).toMatch(/Passer-by: “/);
});

test("a click on the city's map crosses the city in under a second of ticks", () => {
  const voyage = ashore();
  const game = onFoot(voyage, { reducedMotion: false });
  game.press("m");
  expect(game.narration().items[0]).toMatch(/^your ship, 1 /);
  const sign = game.find("DOCTOR");
  game.point("click", { x: sign.x + 2, y: sign.y });
  for (let tick = 0; tick < TICKS_PER_SECOND; tick++) game.stage.tick();
  expect(game.stage.isMoving()).toBe(false);
  expect(visitOf(voyage).interior.building.kind).toBe("doctor");
});

test.each([
  ["ORE", "broker"],
  ["TAVERN", "tavern"],
  ["SHIPYARD", "shipyard"],
])("the first letter of the sign %s on the map leads to a %s", (sign, kind) => {
  const voyage = ashore();
  const game = onFoot(voyage);
  game.press("m");
  game.point("click", game.find(sign));
  expect(visitOf(voyage).interior.building.kind).toBe(kind);
});

test("aboard, a look says what the seat is for, and a click takes it", () => {
  const voyage = beginner("Tester");
  const game = onFoot(voyage);
  game.press("x");
  expect(game.narration().items).toEqual([
    expect.stringMatching(/^Pilot's seat, \d/),
    "Walk into it to take off.",
  ]);
  game.press("esc");
  game.click({ x: 70, y: 17 });
  expect(voyage.whereabouts.post.at).toBe("helm");
});
