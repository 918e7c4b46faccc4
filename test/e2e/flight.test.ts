import { afterEach, expect, test } from "bun:test";
import { arrive } from "../../src/game/flight/arrival.ts";
import { surroundingsOf } from "../../src/game/voyage/surroundings.ts";
import { placesWhere } from "../game/flight/fixture.ts";
import { beginner, saveAll } from "./careers.ts";
import { allowForBusyMachines, cleanUp, launch, makeHome } from "./harness.ts";
import { savedIn } from "./wreck-player.ts";

allowForBusyMachines();
afterEach(cleanUp);

const STILL = { x: 0, y: 0 };
const AT_REST = /Speed +0 m\/s/;

/** At the helm by a station with no wrecks, facing one small rock of iron. */
async function flying(options = {}, prepare = (_) => {}) {
  const voyage = beginner("Ada");
  const stations = placesWhere(
    (place, { n }) => place.type === "station" && voyage.visited.includes(n),
  );
  const wreckless = stations.find(({ place }) => {
    Object.assign(voyage.whereabouts, { place: place.id, isLanded: false, post: { at: "helm" } });
    return surroundingsOf(voyage).locale.wrecks.length === 0;
  });
  expect(wreckless).toBeDefined();
  voyage.flight = arrive(surroundingsOf(voyage).locale, [], 0);
  voyage.flight.craft = { x: 60, y: 0, heading: 0, velocity: STILL };
  const rock = { size: "small", ore: "iron", grain: 1, wear: 0, lode: 0 };
  voyage.flight.rocks = [{ x: 72, y: 0, velocity: STILL, ...rock }];
  prepare(voyage);
  const home = makeHome();
  saveAll(home, voyage);
  const game = await launch({ home, ...options });
  game.press("enter");
  await game.waitFor("NEARBY");
  return game;
}

async function paused(game) {
  game.press("esc");
  await game.waitFor("PAUSED");
  await game.saveNow();
  return savedIn(game.home);
}

test("held keys thrust, turn and fire together, and a craft let alone draws nothing", async () => {
  const game = await flying();
  await game.waitFor("↑ thrust");
  for (const key of ["up", "left", "space"]) game.hold(key);
  await game.waitFor("LASER ON");
  await game.waitFor(/get up +too fast/);
  for (const key of ["up", "left", "space"]) game.release(key);
  await game.waitFor("IN SIGHTS");
  game.hold("r");
  await game.waitFor(AT_REST);
  game.release("r");

  await game.untilStill(500);
  const { frameCount } = game;
  await Bun.sleep(300);
  expect(game.frameCount).toBe(frameCount);
  expect((await paused(game)).flight.craft.heading).not.toBe(0);
});

test("a tap that is over before the next tick still turns the craft, a little", async () => {
  const game = await flying();
  await game.waitFor("↑ thrust");
  game.press("right");
  await Bun.sleep(500);
  expect((await paused(game)).flight.craft.heading).toBeWithin(0.01, 0.05);
});

test("without releases the throttle steps and the laser latches, at 80x24", async () => {
  const game = await flying({ kitty: false, width: 80, height: 24 });
  expect(game.screen).toMatch(/←↑↓→ fly +r stop/);
  expect(game.screen).toMatch(/m +plot a trip/);
  game.press("space");
  await game.waitFor(/Hold +1 of 40 t/);
  expect(game.screen).toContain("LASER ON");
  game.press("up");
  await game.waitFor(/Speed +80 m\/s/);
  expect(game.screen).toMatch(/Throttle +▮▯▯▯ 1 of 4/);
  game.press("r");
  await game.waitFor(AT_REST);

  const { ship, workings } = await paused(game);
  expect(ship.ore).toEqual({ iron: 1 });
  expect(workings).toHaveLength(1);
});

test("the panel says why you can't dock, and a marker points back to the station", async () => {
  const game = await flying({}, ({ flight }) => {
    flight.craft.x = 120;
  });
  expect(game.screen).toMatch(/dock +too far/);
  expect(game.screen).toMatch(/◀ .+ 1\.0 km/);
  game.press("l");
  await game.waitFor("You are too far off.");
});

test("a full hold says so, and leaves the ore where it is", async () => {
  const game = await flying({}, ({ flight, ship }) => {
    ship.ore = { cobalt: 39 };
    flight.nuggets = [62, 63].map((x) => ({ x, y: 0, velocity: STILL, ore: "iron" }));
  });
  await game.waitFor("The hold is full.");
  expect(game.screen).toMatch(/mine +hold full/);
  expect((await paused(game)).flight.nuggets).toHaveLength(1);
});

test.each([
  ["with releases", {}],
  ["without releases, at 80x24", { kitty: false, width: 80, height: 24 }],
])("the autopilot yields to a key, outlasts a menu and docks, %s", async (_, options) => {
  const game = await flying(options, ({ flight }) => {
    flight.craft.x = 185;
  });
  const engage = async () => {
    game.press("p");
    await game.waitFor(/rock, iron +\d\.\d km/);
    game.press("enter");
    await game.waitFor("AUTOPILOT ON");
  };
  expect(game.screen).toContain("p autopilot");
  expect(game.screen).toMatch(/p {5}autopilot/);
  await engage();
  game.press("space");
  await game.waitFor("You have the controls.");
  expect(game.screen).not.toContain("AUTOPILOT ON");

  await engage();
  await paused(game);
  game.press("esc");
  await game.waitFor("to dock.");
  expect(game.screen).toMatch(AT_REST);
  expect(game.screen).toContain("IN SIGHTS");
  game.press("l");
  await game.waitFor("You dock");
});

test("the mouse alone flies to a station, docks and sells", async () => {
  const game = await flying({}, ({ flight, ship }) => {
    flight.craft.x = 90;
    ship.ore = { iron: 3 };
  });
  game.click("◀");
  await game.waitFor("Press l to dock.");
  game.click("l dock");
  await game.waitFor("BUYING");
  game.click("Everything");
  await game.waitFor("click again to sell everything");
  game.click("Everything");
  await game.waitFor(/Hold +0 of 40 t/);
});
