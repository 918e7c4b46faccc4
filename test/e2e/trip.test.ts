import { afterAll, expect, test } from "bun:test";
import { EIGHT_WAYS, plus, samePoint } from "../../src/core/geometry.ts";
import { DistanceMap } from "../../src/core/paths.ts";
import { walkableIn } from "../../src/game/crawl/terrain.ts";
import { oreTons } from "../../src/game/voyage/ship.ts";
import { surroundingsOf } from "../../src/game/voyage/surroundings.ts";
import { beginner, saveAll } from "./careers.ts";
import { cleanUp, launch, makeHome } from "./harness.ts";
import { ScreenPilot } from "./screen-pilot.ts";
import { savedIn, stepKey } from "./wreck-player.ts";

afterAll(cleanUp);

const TRIP_MS = 400_000;

/** A player who quits after every leg, and must come back to just where they were. */
class Traveller {
  game;
  pilot;
  readonly home = makeHome();

  constructor(private readonly kitty: boolean) {}

  get voyage() {
    return savedIn(this.home);
  }

  async resumeAt(sign: string | RegExp) {
    this.game = await launch({ home: this.home, kitty: this.kitty });
    this.pilot = new ScreenPilot(this.game, this.kitty);
    await this.game.waitFor(`held keys: ${this.kitty ? "yes" : "no"}`);
    await this.go(["enter"], sign);
  }

  async quitAndResumeAt(sign: string | RegExp) {
    this.game.press("ctrl+c");
    expect(await this.game.exited()).toBe(0);
    const { whereabouts, day, ship, flight } = this.voyage;
    await this.resumeAt(sign);
    const { craft } = (await this.pilot.look()).flight;
    expect(this.voyage).toMatchObject({ whereabouts, day, ship });
    expect(craft).toEqual(flight.craft);
  }

  async go(keys: string[], sign: string | RegExp) {
    await this.pilot.press(...keys);
    await this.game.waitFor(sign);
  }
}

function keysToAirlock(crawl) {
  const { wreck, player } = crawl;
  const steps = new DistanceMap(wreck.deck, wreck.airlock, {
    ways: EIGHT_WAYS,
    isOpen: walkableIn(crawl),
  });
  const keys = [];
  for (let at = player; !samePoint(at, wreck.airlock); ) {
    const way = EIGHT_WAYS.find((step) => steps.at(plus(at, step)) < steps.at(at));
    keys.push(stepKey(way));
    at = plus(at, way);
  }
  return keys;
}

async function sellAtAStation(you: Traveller) {
  const { system, place } = surroundingsOf(you.voyage);
  const rows =
    system.places.findIndex(({ type }) => type === "station") - system.places.indexOf(place);
  await you.go(["m"], "PLACES");
  await you.go([...Array(Math.abs(rows)).fill(rows > 0 ? "down" : "up"), "enter"], "you reach");
  await you.pilot.flyTo({ x: 0, y: 0 }, 25);
  await you.go(["l"], "BUYING");
  await you.go(["s"], "You sell");
  await you.quitAndResumeAt("BUYING");
  expect(oreTons(you.voyage.ship)).toBe(0);
  expect(you.voyage.credits).toBeGreaterThan(100);
  await you.go(["l"], "Speed");
}

async function boardAWreck(you: Traveller) {
  await you.go(["m"], "PLACES");
  await you.go(["tab", "enter"], "Speed");
  const [hulk] = surroundingsOf(await you.pilot.look()).locale.wrecks;
  await you.pilot.flyTo(hulk, 18);
  await you.go(["b"], "Medpatches");
  await you.game.until(() => you.voyage.crawl);
  expect(you.voyage.crawl.wreck.name).toBe(hulk.beacon.name);
  await you.quitAndResumeAt("Medpatches");
  await you.go(keysToAirlock(you.voyage.crawl), "is still alongside");
  await you.go(["enter"], "Speed");
}

test.concurrent.each([
  ["with", true],
  ["without", false],
])(
  "%s key releases: take off, mine, sell, board a wreck and jump, quitting all along the way",
  async (_, kitty) => {
    const you = new Traveller(kitty);
    saveAll(you.home, beginner("Wren"));
    await you.resumeAt(/Lockers/);
    await you.go(["right"], "Speed");
    await you.pilot.mine();
    await you.quitAndResumeAt("Speed");
    await sellAtAStation(you);
    await boardAWreck(you);

    const from = you.voyage.whereabouts.system;
    await you.go(["g", "tab", "enter"], "you come out at the edge of");
    await you.quitAndResumeAt("3 of 4 jumps");
    expect(you.voyage.visited).toEqual([from, you.voyage.whereabouts.system]);
  },
  TRIP_MS,
);
