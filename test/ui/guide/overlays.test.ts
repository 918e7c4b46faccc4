import { describe, expect, test } from "bun:test";
import { STEPS } from "../../../src/game/guide/progress.ts";
import { hasMarket } from "../../../src/game/trade/market.ts";
import { cityOf } from "../../../src/game/trade/shops.ts";
import { surroundingsOf } from "../../../src/game/voyage/surroundings.ts";
import { Guide } from "../../../src/ui/guide/guide.ts";
import { openStarMap } from "../../../src/ui/scenes/maps/open.ts";
import { openCounter } from "../../../src/ui/scenes/shops/open.ts";
import { townOf } from "../../../src/world/town/town.ts";
import { customer } from "../../game/trade/customers.ts";
import { open, pilot } from "../scenes/maps/rig.ts";

/** Opens a screen for someone who has the first steps to take, and a ton of ore. */
function guided(opener, voyage, size) {
  voyage.ship.ore = { iron: 1 };
  const keyboard = { heldKeys: () => true };
  const withGuide = (journey) => {
    const guide = new Guide(voyage, journey.navigator, keyboard);
    guide.arrive();
    opener({ ...journey, guide, keyboard, session: { voyage, touch: () => guide.review() } });
  };
  const rig = open(withGuide, voyage, size);
  const expectAdvice = (words) => {
    const rows = rig.rows().map((row) => row.replace(/^.*?▌/, "").split(/ {2}|│/)[0]);
    expect(`${rig.prose()} ${rows.join(" ").replace(/ +/g, " ")}`).toContain(words);
    expect(rig.narration().status.join(" ")).toMatch(/Step \d of 4|First steps done/);
  };
  return { ...rig, expectAdvice };
}

function atCounter(shop, size, voyage = customer(100)) {
  const { system, place } = cityOf(voyage);
  const town = townOf(system, place);
  const building = town.buildings.find(({ kind }) => kind === shop);
  return guided((journey) => openCounter(journey, town, building), voyage, size);
}

describe.each([
  { width: 80, height: 24 },
  { width: 120, height: 40 },
])("at %j", (size) => {
  test("the broker's counter leads to the sale, and out again", () => {
    const { expectAdvice, press } = atCounter("broker", size);
    press("down");
    expectAdvice("Pick out Everything");
    press("up");
    expectAdvice("Press enter to sell all");
    press("enter");
    expectAdvice("First steps done. Your first pay. Press esc");
  });

  test("no other counter tells of your first pay", () => {
    const voyage = customer(100);
    voyage.progress.steps = [...STEPS];
    voyage.progress.balance = 0;
    expect(atCounter("broker", size, voyage).prose()).toContain("Your first pay");
    expect(atCounter("doctor", size, voyage).prose()).not.toContain("Your first pay");
  });

  test("any other counter shows the way out", () => {
    atCounter("doctor", size).expectAdvice("Press esc to leave the counter");
  });

  test("the star map leads on to the system map", () => {
    const voyage = pilot("7");
    const { places } = surroundingsOf(voyage).system;
    voyage.whereabouts.place = places.find((place) => !hasMarket(place)).id;
    const { expectAdvice, press } = guided(openStarMap, voyage, size);
    expectAdvice("Press m for the system map");
    press("m");
    expectAdvice("Step 3 of 4: bring it to a buyer. Choose");
  });

  test.each([
    [4, "Choose a star with tab, then enter"],
    [0, "Press t to call a tow"],
  ])("where nobody buys, with %d fuel, the star map says: %s", (fuel, words) => {
    const voyages = Array.from({ length: 20 }, (_, n) => pilot("7", { system: n + 2, fuel }));
    const lost = voyages.find((voyage) => !surroundingsOf(voyage).system.places.some(hasMarket));
    guided(openStarMap, lost, size).expectAdvice(words);
  });
});
