import { expect, test } from "bun:test";
import { cellsOf, distanceBetween } from "../../../../src/core/geometry.ts";
import { Surface } from "../../../../src/core/surface.ts";
import { landingRefusal, wreckAlongside } from "../../../../src/game/flight/approach.ts";
import { arrive } from "../../../../src/game/flight/arrival.ts";
import { surroundingsOf } from "../../../../src/game/voyage/surroundings.ts";
import { DEFAULT_SETTINGS } from "../../../../src/store/settings/settings.ts";
import { TICKS_PER_SECOND } from "../../../../src/ui/scene.ts";
import { FlightScene } from "../../../../src/ui/scenes/flight/scene.ts";
import { Stage } from "../../../../src/ui/stage.ts";
import { MessageStrip } from "../../../../src/ui/widgets/message-strip.ts";
import { placesWhere } from "../../../game/flight/fixture.ts";
import { pilot } from "../maps/rig.ts";

const STILL = { x: 0, y: 0 };
const VIEW = { x: 0, y: 0, width: 88, height: 35 };
const MOST_TICKS = 900;

/** At the helm by a world with a wreck, on a terminal where keys can be held. */
function flying(settings = {}, prepare = (_flight, _wreck) => {}) {
  const voyage = pilot("1312");
  placesWhere((place, { n }) => place.world && n === voyage.whereabouts.system).find(
    ({ place }) => {
      voyage.whereabouts.place = place.id;
      return surroundingsOf(voyage).locale.wrecks.length > 0;
    },
  );
  const { locale } = surroundingsOf(voyage);
  const flight = { ...arrive(locale, [], voyage.day), rocks: [] };
  voyage.flight = flight;
  prepare(flight, locale.wrecks[0]);
  const session = { voyage, touch() {}, saveSoon() {} };
  const stage = new Stage({ ...DEFAULT_SETTINGS, ...settings });
  stage.push(
    new FlightScene({
      navigator: stage,
      session,
      messages: new MessageStrip(voyage.messages),
      guide: { draw() {}, narrate: () => [] },
      keyboard: { heldKeys: () => true, isDown: () => false },
    }),
  );
  const screen = Surface.blank(120, 40);
  function look() {
    stage.draw(screen);
    return screen.rows().join("\n");
  }
  /** Runs until all is still, and gives each different screen that was shown. */
  function settle(isWatched = false) {
    const shown = new Set();
    for (let ticks = 0; stage.isMoving(); ticks++) {
      if (ticks > MOST_TICKS) throw new Error("It never came to rest");
      stage.tick();
      if (isWatched) shown.add(look());
    }
    return [...shown];
  }
  function press(...keys) {
    for (const name of keys) {
      stage.press({ type: "key", name, code: name, text: "", phase: "press" }, false);
    }
  }
  function point(gesture, cell) {
    look();
    stage.point({ type: "mouse", gesture, ...cell });
  }
  function find(text) {
    const rows = look()
      .split("\n")
      .map((row) => row.slice(0, VIEW.width));
    const y = rows.findIndex((row) => row.includes(text));
    return { x: rows[y].indexOf(text), y };
  }
  return { voyage, session, flight, locale, stage, screen, look, settle, press, point, find };
}

const CALM = { reducedMotion: true };
const eastOfCraft = ({ craft }, gap) => ({ x: craft.x + gap, y: craft.y, velocity: STILL });

test("a click on the label of a wreck out of view flies alongside it", () => {
  const { flight, locale, point, find, settle, look } = flying(CALM);
  const { beacon } = locale.wrecks[0];
  point("click", find(beacon.name.slice(0, 12)));
  settle();
  expect(wreckAlongside(flight, locale)).toBe(beacon);
  expect(look()).toContain("Press b to board.");
});

test("a flight is saved every two seconds, and where it comes to rest", () => {
  const { session, locale, stage, point, find } = flying(CALM);
  point("click", find(locale.wrecks[0].beacon.name.slice(0, 12)));
  const gaps = [0];
  session.saveSoon = () => gaps.push(0);
  while (stage.isMoving()) {
    gaps[gaps.length - 1]++;
    stage.tick();
  }
  expect(Math.max(...gaps)).toBe(2 * TICKS_PER_SECOND);
  expect(gaps.at(-1)).toBe(0);
});

test("a click on a world flies to it, and one on empty space flies there", () => {
  const { flight, locale, point, settle, look } = flying(CALM);
  const from = { ...flight.craft };
  const away = from.x > 0 ? VIEW.width - 2 : 1;
  point("click", { x: away, y: 17 });
  expect(look()).toContain("bound for open space");
  settle();
  expect(distanceBetween(from, flight.craft)).toBeGreaterThan(5);

  const fresh = flying(CALM);
  fresh.point("click", { x: VIEW.width / 2 - Math.sign(from.x) * 8, y: 17 });
  fresh.settle();
  expect(landingRefusal(fresh.flight, locale)).toBeUndefined();
});

test("the pointer names what it rests on, until it leaves the view", () => {
  const { point, find, look } = flying(CALM, (flight) => {
    flight.nuggets = [{ ...eastOfCraft(flight, -14 * Math.sign(flight.craft.x)), ore: "cobalt" }];
  });
  point("move", find("◆"));
  expect(look()).toContain("Loose ore, cobalt  0.1 km");
  point("move", { x: 110, y: 5 });
  expect(look()).not.toContain("Loose ore");
});

test("a neighbour in the sky is named, with the length of the trip", () => {
  const { point, look, locale } = flying(CALM);
  const tag = new RegExp(`${locale.sky.neighbours[0].place.name} +\\d+ hours away`);
  const isNamed = cellsOf({ x: 0, y: 0, width: 11, height: 9 }).some(({ x, y }) => {
    point("move", { x: 8 * x + 3, y: 4 * y + 1 });
    return tag.test(look());
  });
  expect(isNamed).toBe(true);
});

test("the throttle can be had where keys can be held", () => {
  expect(flying().look()).not.toContain("Throttle");
  expect(flying({ throttle: true }).look()).toContain("Throttle");
});

test("with reduced motion, a beacon in view doesn't keep the clock running", () => {
  const alongside = (flight, wreck) => Object.assign(flight.craft, { x: wreck.x + 12, y: wreck.y });
  const moving = [{}, CALM].map((settings) => {
    const { look, stage } = flying(settings, alongside);
    look();
    return stage.isMoving();
  });
  expect(moving).toEqual([true, false]);
});

test("with reduced motion, neither the laser nor the stars behind a moving ship flicker", () => {
  const { look, press, stage, flight } = flying({ ...CALM, throttle: true }, ({ craft }) => {
    Object.assign(craft, { x: 0, y: 165, heading: 0 });
  });
  press("space");
  stage.tick();
  const firing = look();
  stage.tick();
  expect(look()).toBe(firing);

  const stars = () =>
    look()
      .split("\n")
      .slice(25, 33)
      .map((row) => row.slice(0, VIEW.width));
  const before = stars();
  flight.craft.x += 15;
  expect(stars()).toEqual(before);
});

test("a large rock can be mined to its last ton by words alone, with little said on the way", () => {
  const { voyage, look, press, settle } = flying({ screenReader: true }, (flight) => {
    const rock = { size: "large", ore: "iron", grain: 1, wear: 0, lode: 0 };
    flight.craft.heading = -Math.PI / 2;
    flight.rocks = [{ ...eastOfCraft(flight, 60), ...rock }];
  });
  expect(look()).toMatch(/^Large rock, iron: 0\.\d km at 3 o'clock\./m);
  while (/rocks? in all/.test(look())) {
    press("p", "r");
    expect(settle(true).length).toBeLessThanOrEqual(2);
    expect(look()).toContain("Press space to mine.");
    press("space");
    settle();
    expect(look()).toContain("spills 1 ton of iron");
  }
  press("p", "o");
  settle();
  expect(look()).toContain("Hold 7 of 40 tons: iron.");
  expect(voyage.flight.nuggets).toEqual([]);
});
