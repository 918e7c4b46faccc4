import { expect, test } from "bun:test";
import { hasMarket } from "../../../../src/game/trade/market.ts";
import { surroundingsOf } from "../../../../src/game/voyage/surroundings.ts";
import { openStarMap, openSystemMap } from "../../../../src/ui/scenes/maps/open.ts";
import { trader } from "../../../game/logbook/careers.ts";
import { open, pilot } from "./rig.ts";

const SMALL = { width: 80, height: 24 };

function focusOf(map) {
  const { items, focus } = map.narration();
  return items[focus];
}

test("by words alone, a wreck, a market and another system can each be reached", () => {
  const voyage = pilot("1312");
  const go = (openMap, key, words) => {
    const map = open(openMap, voyage);
    map.press(key);
    const told = focusOf(map);
    expect(told).toMatch(words);
    map.press("enter");
    return told;
  };
  const wreck = go(openSystemMap, "tab", /Wreck: .*beacon \d+ days old/);
  expect(wreck).toContain(surroundingsOf(voyage).place.name);
  expect(surroundingsOf(voyage).locale.wrecks).not.toBeEmpty();
  go(openSystemMap, "$", /Market: /);
  expect(hasMarket(surroundingsOf(voyage).place)).toBeTrue();
  expect(go(openStarMap, "]", /1 jump, /)).toStartWith(surroundingsOf(voyage).system.name);
  expect(voyage.visited).toHaveLength(2);
});

test.each([
  ["system", openSystemMap, "down"],
  ["star", openStarMap, "]"],
])("the %s map marks the log, spells it out and has a legend for it", (_, openMap, key) => {
  const map = open(openMap, trader(openMap === openStarMap ? 2 : 1), SMALL);
  const screens = map.narration().items.map(() => {
    map.press(key);
    return map.screen();
  });
  for (const words of ["$ Cargo fetches", "▪ Reached on day", "$ prices", "? rumour", "?$"]) {
    expect(screens.join("\n")).toContain(words);
  }
  expect(screens.join("\n")).not.toContain("…");
  expect(map.narration().items.join(" ")).toContain("the best you know");
});

test("on the system map, hovering shows, a click chooses and a second sets out", () => {
  const voyage = pilot("1312");
  const map = open(openSystemMap, voyage);
  const { system, place: here } = surroundingsOf(voyage);
  const place = system.places.findLast((each) => each.type === "planet" && each !== here);
  map.hover(place.name);
  expect(map.screen()).toContain(place.name.toUpperCase());
  expect(focusOf(map)).toStartWith(here.name);
  const onOrbits = map.rows().findIndex((row) => row.slice(32, 90).includes(place.name));
  const cell = { x: map.rows()[onOrbits].indexOf(place.name, 32), y: onOrbits };
  map.click(cell);
  expect([focusOf(map).startsWith(place.name), map.commands]).toEqual([true, []]);
  map.click(place.name);
  expect(map.commands).toEqual([{ type: "travel", place: place.id }]);
});

test("on the star map, a click leaves the view still, and the wheel and button work", () => {
  const map = open(openStarMap, pilot("1312"), SMALL);
  const [name] = map.narration().items[1].split(",");
  map.click(name);
  expect(focusOf(map)).toStartWith(name);
  expect(map.find("@")).toEqual(open(openStarMap, pilot("1312"), SMALL).find("@"));
  map.wheel({ x: 5, y: 5 }, 1);
  expect(map.narration().focus).toBe(2);
  map.click("Jump to");
  expect(map.commands).toMatchObject([{ type: "jump" }]);
});
