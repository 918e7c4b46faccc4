import { expect, test } from "bun:test";
import { paintAstrolabe } from "../../../src/art/almanac/astrolabe.ts";
import { Surface } from "../../../src/core/surface.ts";
import { deadlineOf } from "../../../src/game/contracts/deadlines.ts";
import { offersAt } from "../../../src/game/contracts/offers.ts";
import { forecastOf } from "../../../src/game/sky/forecast.ts";
import { nextLead } from "../../../src/game/thread/lead.ts";
import { surroundingsOf } from "../../../src/game/voyage/surroundings.ts";
import { actAnywhere } from "../../../src/ui/anywhere.ts";
import { titleOf } from "../../../src/ui/scenes/almanac/words.ts";
import { skyEvents } from "../../../src/world/sky/events.ts";
import { galaxyOf } from "../../../src/world/space/galaxy.ts";
import { systemOf } from "../../../src/world/space/system.ts";
import { beginner } from "../../e2e/careers.ts";
import { flyTo, followUntil, waitUntil } from "../../game/thread/seeker.ts";
import { docked, flying } from "../../game/voyage/voyages.ts";
import { open } from "./maps/rig.ts";

const SMALL = { width: 80, height: 24 };

function almanac(voyage, size = undefined) {
  const { system } = surroundingsOf(voyage);
  const rig = open((journey) => actAnywhere("almanac", journey), voyage, size);
  const settle = () => {
    while (rig.stage.isMoving()) rig.stage.tick();
  };
  const coming = forecastOf(voyage, system).filter(({ event }) => event.day >= voyage.day);
  const dayShown = () => Number(/DAY (\d+)/.exec(rig.rows()[0])[1]);
  return { ...rig, system, coming, settle, dayShown };
}

test.each([SMALL, undefined])("the orrery glides to the chosen event, and back (%j)", (size) => {
  const { press, settle, dayShown, coming, system, prose } = almanac(flying(), size);
  press("pagedown");
  const { event } = coming[10];
  expect(dayShown()).toBe(0);
  settle();
  expect(dayShown()).toBe(Math.floor(event.day));
  expect(prose(size ? 43 : 74).replaceAll(/ [┃│]/g, "")).toContain(titleOf(system, event));
  press("home");
  settle();
  expect(dayShown()).toBe(0);
});

test("it jumps for someone who wants stillness, by key and by wheel", () => {
  const { stage, press, wheel, dayShown } = almanac(flying());
  Object.defineProperty(stage, "settings", { value: { ...stage.settings, reducedMotion: true } });
  press("shift+right", "space");
  wheel({ x: 30, y: 10 }, 1);
  expect([dayShown(), stage.isMoving()]).toEqual([11, false]);
});

test("filters narrow the list, and tab turns to an almanac that you have bought", () => {
  const voyage = flying();
  voyage.almanacs.systems.push(1);
  const { press, narration, screen } = almanac(voyage);
  const all = narration().items.length;
  press("f");
  expect(narration().items.length).toBeWithin(1, all);
  for (const item of narration().items) expect(item).toMatch(/festival|fast/);
  press("tab");
  expect(screen()).toContain(`${systemOf(voyage.seed, 1).name.toUpperCase()} 2 of 2`);
});

test("waiting for an event shows its sum, and ends at its very moment", () => {
  const voyage = docked();
  const { press, narration, coming } = almanac(voyage, SMALL);
  press("down", "w");
  const [, fee] = /Berth: \d+ days? at \d.* = (\d+) credits/.exec(narration().status.join(" "));
  press("enter");
  expect(voyage).toMatchObject({ day: coming[1].event.day, credits: 100 - fee });
});

test("holding station stops at ten days, and says how far off the event still is", () => {
  const voyage = flying();
  const { press, narration } = almanac(voyage);
  press("pagedown", "pagedown", "w");
  expect(narration().status.join(" ")).toMatch(/Until day 10.* days after that/);
  press("right", "enter");
  expect(voyage).toMatchObject({ day: 10, credits: 100 });
});

test("a deadline is named only once the wait would pass it", () => {
  const voyage = docked();
  const [offer] = offersAt(voyage, "dock").filter(({ obstacle }) => !obstacle);
  voyage.ledger.open.push(offer.contract);
  const { press, narration } = almanac(voyage);
  const warning = () => narration().status.filter((line) => line.includes("deadline"));
  press("left", "w");
  expect(warning()).toEqual([]);
  press(...Array(20).fill("shift+right"));
  expect(warning()).toEqual([expect.stringContaining(`day\u00a0${deadlineOf(offer.contract)}`)]);
});

test("the Great Orrery's day is listed from afar, and can be waited for, until it is seen", () => {
  const voyage = followUntil(beginner("Wren"), ({ step }) => step === "witness");
  const { at, day } = nextLead(voyage);
  const foretoldIn = ({ narration }) => narration().items.filter((row) => row.includes("foretold"));
  const afar = almanac(voyage);
  expect(foretoldIn(afar)).toEqual([]);
  afar.press("shift+tab");
  expect(foretoldIn(afar)).toEqual([expect.stringMatching(`^Day ${day}: .*foretold, in reach`)]);

  flyTo(voyage, at);
  waitUntil(voyage, day - 1);
  const there = almanac(voyage, SMALL);
  const { items, focus } = there.narration();
  there.press(...Array(items.indexOf(foretoldIn(there)[0]) - focus).fill("down"));
  expect(there.screen()).toContain("☼ Foretold by the Great Orrery");
  there.press("w", "enter");
  expect(voyage.day).toBe(voyage.thread.appointment.day);
  waitUntil(voyage, day + 1);
  expect(foretoldIn(almanac(voyage))).toEqual([]);
});

test("any system's sky names the sign of its event", () => {
  for (const { n } of galaxyOf("1312").systems.filter(({ n }) => n % 4 === 0)) {
    const system = systemOf("1312", n);
    const [event] = skyEvents(system, 0, 60);
    const view = Surface.blank(74, 37);
    paintAstrolabe(view, { system, day: event?.day ?? 0, event, here: system.edge });
    if (event) expect(view.rows().join("\n")).toContain(event.sign.slice(4).toUpperCase());
  }
});
