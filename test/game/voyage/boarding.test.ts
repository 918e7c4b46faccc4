import { describe, expect, test } from "bun:test";
import { DIRECTIONS } from "../../../src/core/geometry.ts";
import { acquire, readyWeapon } from "../../../src/game/items/gear.ts";
import { followTipOff, playAboard } from "../../../src/game/voyage/boarding.ts";
import { stowHaul } from "../../../src/game/voyage/haul.ts";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";
import { describeCrawlEvents } from "../../../src/ui/words/crawl.ts";
import { tipOffDerelict } from "../../../src/world/derelict/generate.ts";
import { careful, playOut, reckless } from "../../bots/salvager.ts";
import { crawlOf, salvage, shareOf, trials, weapon } from "../crawl/fixture.ts";

const CAPTAIN = { name: "Tester", people: "drift", ship: "Tin Heron" };
const kinds = (stacks) => stacks.map(({ item }) => item.kind);
const step = (voyage, way) => playAboard(voyage, { type: "step", step: DIRECTIONS[way] });

function aboard(picture, options) {
  return { ...newVoyage("1", CAPTAIN), crawl: crawlOf(picture, options) };
}

test("a tip-off takes two days and leads to the universe's next derelict", () => {
  const voyage = newVoyage("1312", CAPTAIN);
  expect(followTipOff(voyage).wreck.deck).toEqual(tipOffDerelict("1312", 1).deck);
  expect(voyage.day).toBe(2);
  playAboard(voyage, { type: "abandon" });
  expect(followTipOff(voyage).wreck.name).toBe(tipOffDerelict("1312", 2).name);
});

describe("coming home", () => {
  test("by the airlock keeps what you carry and what you learned", () => {
    const voyage = aboard("0@121#", { cast: [salvage("star-gyro"), "klaxon-drone"], asleep: true });
    voyage.crawl.monsters[0].health = 1;
    playAboard(voyage, { type: "fire", at: { x: 3, y: 0 } });
    const { homecoming } = ["east", "west", "west"].map((way) => step(voyage, way)).at(-1);
    expect(homecoming).toMatchObject({ days: 2, lost: [], boarding: { ending: "left", kills: 1 } });
    expect(kinds(homecoming.gained)).toEqual(["star-gyro"]);
    expect(voyage).toMatchObject({ crawl: null, day: 2, boardings: [homecoming.boarding] });
    expect(voyage.lore["klaxon-drone"]).toEqual({ kills: 1, reactions: { pierce: "normal" } });
    expect(readyWeapon(voyage.gear, "gun").spent).toBe(0);

    stowHaul(voyage);
    expect(kinds(voyage.lockers)).toEqual(["star-gyro"]);
    expect(kinds(voyage.gear.stacks)).toEqual(["cutting-torch", "rivet-gun", "medpatch"]);
  });

  test("with nothing left aboard counts as stripping it", () => {
    expect(step(aboard("0@.#"), "west").homecoming.boarding.ending).toBe("stripped");
  });

  test.each([
    ["died", { type: "wait" }, 8],
    ["abandoned", { type: "abandon" }, 4],
  ])("having %s loses all but your kit, and leaves the lockers alone", (ending, command, days) => {
    const voyage = aboard("0@.#", { using: [weapon("cleaver")] });
    Object.assign(voyage.crawl.player, { health: 1, bleeding: 2 });
    voyage.lockers.push({ item: salvage("jump-coil"), count: 1, acquired: 1, isEquipped: false });
    acquire(voyage.crawl.gear, { item: salvage("star-gyro"), count: 2 });

    const { homecoming } = playAboard(voyage, command);
    expect(homecoming).toMatchObject({ days, gained: [], boarding: { ending } });
    expect(kinds(homecoming.lost)).toEqual(["medpatch", "cleaver", "star-gyro"]);
    expect(kinds(voyage.gear.stacks)).toEqual(["cutting-torch", "rivet-gun"]);
    expect(readyWeapon(voyage.gear, "melee").kind).toBe("cutting-torch");
    expect(kinds(voyage.lockers)).toEqual(["jump-coil"]);
    expect(followTipOff(voyage).player).toMatchObject({ health: 24, bleeding: 0 });
  });
});

describe("whole wrecks, played by a bot", () => {
  const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

  function setOut(seed) {
    const voyage = { ...newVoyage(String(seed), CAPTAIN), tipOffs: seed * 2 };
    followTipOff(voyage);
    return voyage;
  }

  test.each(SEEDS)(
    "universe %i: nothing shares a cell, and everything is put into words",
    (seed) => {
      const voyage = setOut(seed);
      const { crawl } = voyage;
      playOut(voyage, careful, (_, events) => {
        const upright = [
          crawl.player,
          ...crawl.monsters.filter((one) => one.awareness !== "fallen"),
        ];
        expect(new Set(upright.map(({ x, y }) => y * 1000 + x)).size).toBe(upright.length);
        for (const line of describeCrawlEvents(events, crawl.wreck)) {
          expect(line.map((part) => part.text).join("")).toMatch(
            /^[A-Z](?!.*(undefined| {2})).*[.!]$/,
          );
        }
      });
    },
  );

  test.each(SEEDS.slice(0, 3))(
    "universe %i: saving and resuming changes nothing, not even a roll",
    (seed) => {
      const straight = setOut(seed);
      playOut(straight, careful);
      const interrupted = setOut(seed);
      playOut(interrupted, careful, () => {
        interrupted.crawl = JSON.parse(JSON.stringify(interrupted.crawl));
      });
      expect(interrupted).toEqual(straight);
    },
  );
});

test("a first wreck rewards care, and punishes charging in", () => {
  const survivors = (bot) =>
    trials(10, (seed) => {
      const voyage = newVoyage(String(seed), CAPTAIN);
      followTipOff(voyage);
      return playOut(voyage, bot).boarding.ending !== "died";
    });
  expect(shareOf(survivors(careful))).toBeGreaterThanOrEqual(0.8);
  expect(shareOf(survivors(reckless))).toBeLessThanOrEqual(0.6);
}, 60_000);
