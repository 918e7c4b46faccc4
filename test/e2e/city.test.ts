import { afterEach, expect, test } from "bun:test";
import { distanceBetween } from "../../src/core/geometry.ts";
import { acquire, readyWeapon } from "../../src/game/items/gear.ts";
import { playTown } from "../../src/game/town/play.ts";
import { visitOf } from "../../src/game/town/visit.ts";
import { playVoyage } from "../../src/game/voyage/play.ts";
import { holdTons } from "../../src/game/voyage/ship.ts";
import { surroundingsOf } from "../../src/game/voyage/surroundings.ts";
import { weaponValue } from "../../src/world/gear/weapon.ts";
import { beaconById } from "../../src/world/space/beacons.ts";
import { salvage } from "../game/crawl/fixture.ts";
import { buildingOf, stepsTo } from "../game/town/visits.ts";
import { flying, placeCraft } from "../game/voyage/voyages.ts";
import { saveAll } from "./careers.ts";
import { allowForBusyMachines, cleanUp, launch, makeHome } from "./harness.ts";
import { savedIn, stepKey } from "./wreck-player.ts";

allowForBusyMachines();
afterEach(cleanUp);

/** Over the homeworld, with several good wrecks' haul in the lockers and the pack. */
function homeward() {
  const voyage = flying("1312");
  placeCraft(voyage, { x: 0, y: 0 });
  acquire(voyage.gear, { item: salvage("star-gyro"), count: 4 });
  voyage.lockers.push({ item: salvage("jump-coil"), count: 12, acquired: 1, isEquipped: false });
  return voyage;
}

/** The screen above the messages. The same half-block can be sent either way up. */
const pictureOf = (game) => game.emulator.rows().slice(0, 36).join("\n").replaceAll("▄", "▀");

/** Walks the game on screen, finding the way in a copy of it. */
class Walker {
  constructor(
    public game,
    private readonly twin,
  ) {}

  /** With `untilEvent`, stops at the step that causes one. */
  walkTo(goal, untilEvent?: string) {
    const visit = visitOf(this.twin);
    for (const step of stepsTo(visit, goal)) {
      this.game.press(stepKey(step));
      if (playTown(visit, { type: "step", step }).some(({ type }) => type === untilEvent)) return;
    }
  }

  async toCounter(kind: string, sign: string) {
    this.walkTo(buildingOf(this.twin, (building) => building.kind === kind).door);
    const { counter, threshold } = visitOf(this.twin).interior;
    const byNearness = (a, b) => distanceBetween(a, threshold) - distanceBetween(b, threshold);
    this.walkTo(counter.toSorted(byNearness)[0], "reachedCounter");
    await this.game.waitFor(sign);
  }

  leaveShop() {
    this.game.press("esc");
    this.walkTo(visitOf(this.twin).interior.entrance);
  }

  /** Quits, and comes back to the same screen. */
  async sleepOnIt() {
    const { game } = this;
    game.press("M");
    await game.waitFor("MESSAGES");
    game.press("esc");
    await game.waitForGone("MESSAGES");
    const picture = pictureOf(game);
    await game.quit();
    this.game = await launch({ home: game.home });
    this.game.press("enter");
    await this.game.waitFor("THE WAY TO");
    expect(pictureOf(this.game)).toEqual(picture);
  }
}

/** Presses `down` until the row that is picked out matches. */
async function pickOut(game, row: RegExp) {
  const picked = () => game.emulator.rows().find((text) => text.includes("▸"));
  for (let tries = 0; tries < 40 && !row.test(picked()); tries++) {
    const before = game.screen;
    game.press("down");
    await game.until(() => game.screen !== before);
  }
  expect(picked()).toMatch(row);
}

test("land, walk in, sell a haul, buy a gun and a rack, hear a rumour, and follow it", async () => {
  const home = makeHome();
  const twin = homeward();
  saveAll(home, structuredClone(twin));
  const you = new Walker(await launch({ home }), twin);
  const saved = () => savedIn(home);
  const deal = async (keys: string[], isDone) => {
    you.game.press(...keys);
    await you.game.until(() => isDone(saved()));
  };

  you.game.press("enter", "l");
  await you.game.waitFor("You set down outside");
  await deal([..."HHHHh"], ({ whereabouts }) => whereabouts.post.at === "town");
  for (const type of ["land", "disembark"]) playVoyage(twin, { type });
  you.walkTo(visitOf(twin).town.gates[0]);
  await you.sleepOnIt();

  await you.toCounter("broker", "(in your ship)");
  await pickOut(you.game, /everything/i);
  await deal(["enter"], ({ credits }) => credits > 2000);
  you.game.press("esc");
  await you.sleepOnIt();
  you.walkTo(visitOf(twin).interior.entrance);

  await you.toCounter("armourer", "restocked");
  const gun = ({ gear }) => readyWeapon(gear, "gun");
  you.game.press(..."oo", "l", ..."/gun", "enter", ..."ggb");
  await deal(["w"], (voyage) => !gun(voyage).isKit);
  expect(weaponValue(gun(saved()))).toBeGreaterThan(weaponValue(gun(twin)));
  you.game.press("q");
  you.walkTo(visitOf(twin).interior.entrance);

  await you.toCounter("shipyard", "cargo rack");
  await pickOut(you.game, /cargo rack/);
  await deal(["enter"], ({ ship }) => holdTons(ship) === 60);
  you.leaveShop();

  await you.toCounter("tavern", "a round");
  const wreckHeardOf = ({ hearsay }) => hearsay.rumours.find(({ fact }) => fact.type === "wreck");
  while (!wreckHeardOf(saved())) {
    const heard = saved().hearsay.rumours.length;
    await deal(["enter"], ({ hearsay }) => hearsay.rumours.length > heard);
  }
  const wreck = beaconById(twin.seed, wreckHeardOf(saved()).fact.id);
  expect(you.game.screen).toContain(wreck.name);

  you.game.press("esc", "esc", "b", "esc", "t", "m");
  await you.game.waitFor("PLACES");
  const { system, place } = surroundingsOf(twin);
  const rows =
    system.places.findIndex(({ id }) => id === wreck.place) - system.places.indexOf(place);
  const choose = Array(Math.abs(rows)).fill(rows > 0 ? "down" : "up");
  await deal([...choose, "enter"], ({ whereabouts }) => whereabouts.place === wreck.place);
  expect(surroundingsOf(saved()).locale.wrecks.map(({ beacon }) => beacon.id)).toContain(wreck.id);
}, 120_000);
