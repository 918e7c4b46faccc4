import { afterEach, expect, test } from "bun:test";
import { surroundingsOf } from "../../src/game/voyage/surroundings.ts";
import { beginner, saveAll } from "./careers.ts";
import { launchWith } from "./config.ts";
import { allowForBusyMachines, cleanUp, launch, makeHome } from "./harness.ts";
import { Listener } from "./listener.ts";

allowForBusyMachines();
afterEach(cleanUp);

/** The player fights without cunning, so this is one whose first quiet wreck is gentle. */
const UNIVERSE = "1312";
const MOST_TURNS = 300;

async function makeCharacter(player: Listener) {
  await player.listenFor("make a character");
  await player.use("new");
  await player.press(..."Ada");
  expect(player.focus).toBe("Name: Ada");
  expect(player.cursor.x).toBe("Name: Ada".length);
  await player.moveTo(/^People/);
  await player.moveTo(/Cant/, "right");
  await player.moveTo(/^Universe/);
  await player.press(...UNIVERSE);
  await player.use("start");
}

async function goTo(player: Listener, place: RegExp) {
  await player.use("go to");
  await player.choose(place);
}

async function travelTo(player: Listener, place: RegExp) {
  await player.use("system map");
  await player.moveTo(place);
  await player.use("travel");
  await player.listenFor("you reach");
}

/** Flies there by autopilot, and does what it says on arriving. */
async function flyTo(player: Listener, place: RegExp, deed: string) {
  await player.use("autopilot");
  await player.choose(place);
  const arrival = new RegExp(`You stop .* Press (\\w+) to ${deed}\\.`);
  await player.listenFor(arrival);
  await player.press(player.catch(arrival));
}

/** Shoots, or waits for a better shot, while something in sight keeps the game from offering more. */
async function fightTurn(player: Listener) {
  if (player.hears(/Health \d of .* m medpatch/)) return player.use("medpatch");
  if (player.hears(/, 0 of \d+ loaded/)) return player.use("reload");
  await player.use("fire");
  if (!player.hears("Chance to hit, 0%")) return player.use("fire");
  await player.use("lower the gun");
  await player.press(".");
}

/** Explores until there is something to sell, and something has been killed. */
async function salvage(player: Listener) {
  let hasKilled = false;
  for (let turns = 0; !hasKilled || !player.hears("bring it to a buyer"); turns++) {
    expect(turns).toBeLessThan(MOST_TURNS);
    await (player.hears("o explore") ? player.use("explore") : fightTurn(player));
    hasKilled ||= player.hears(" dies.");
  }
}

async function leaveWreck(player: Listener) {
  for (let turns = 0; player.title === "Aboard a wreck"; turns++) {
    expect(turns).toBeLessThan(MOST_TURNS);
    await (player.hears("G go to") ? goTo(player, /^Airlock/) : fightTurn(player));
    if (player.hears("Walk into it to leave")) {
      const way = player.catch(/airlock, 1 (north|south|east|west),/);
      await player.press({ north: "up", south: "down", east: "right", west: "left" }[way]);
    }
  }
}

test("the salvage loop can be played from the words alone", async () => {
  // A hint leaves by the clock, and so would decide by the clock what else fits on the screen.
  const config = "screen-reader = true\nhints = false";
  const player = new Listener(await launchWith(config, { width: 80, height: 24 }));
  await makeCharacter(player);
  const home = player.catch(/Landed on (.+?)\./);
  await goTo(player, /^Pilot's seat/);
  await travelTo(player, /Wreck: .*, quiet/);
  await flyTo(player, /, quiet/, "board");
  await salvage(player);
  await leaveWreck(player);
  await player.use("carry on");
  await travelTo(player, new RegExp(`^${home},`));
  await flyTo(player, new RegExp(`^${home},`), "land");
  await goTo(player, /^Airlock/);
  await goTo(player, /broker/i);

  const purse = () => Number(player.catch(/You have (\d+) credits/));
  const before = purse();
  await player.moveTo(/^Everything/);
  const price = Number(player.catch(/Everything, (\d+) credits/));
  await player.use("sell all");
  expect(price).toBeGreaterThan(0);
  expect(purse()).toBe(before + price);
});

test("a station's market is told in words, with the cursor on what would be sold", async () => {
  const voyage = beginner("Ada");
  const { places } = surroundingsOf(voyage).system;
  const station = places.find(({ type }) => type === "station");
  Object.assign(voyage.whereabouts, { place: station.id, isLanded: true, post: { at: "dock" } });
  voyage.ship.ore = { iron: 3, cobalt: 1 };
  const home = makeHome();
  saveAll(home, voyage);
  const player = new Listener(await launch({ home, env: { ORRERY_SCREEN_READER: "1" } }));
  await player.press("enter");
  await player.listenFor(`Docked at ${station.name}`);
  await player.moveTo(/^cobalt, \d+ credits a ton/);
  await player.use("sell this");
  expect(player.words).toContain("Hold 3 of 40 tons: iron.");
  expect(player.focus).toMatch(/^iron, .* you have 3 tons/);
});

test("the listener doesn't take a ship's coming to rest for the answer to a key", async () => {
  const frames = [["In flight", "Moving."], ["In flight", "At rest."], ["System map"]];
  const game = {
    frameCount: 0,
    emulator: { rows: () => frames[game.frameCount], isCursorHidden: false },
    press() {},
    until(condition) {
      while (!condition()) game.frameCount++;
    },
  };
  const player = new Listener(game);
  await player.press("m");
  expect(player.title).toBe("System map");
});
