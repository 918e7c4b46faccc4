import { describe, expect, test } from "bun:test";
import { ORES } from "../../../../src/content/ores.ts";
import { wrapIndex } from "../../../../src/core/numbers.ts";
import { lineText } from "../../../../src/core/spans.ts";
import { cityOf } from "../../../../src/game/trade/shops.ts";
import { BoardScene } from "../../../../src/ui/scenes/board/scene.ts";
import { openStarMap, openSystemMap } from "../../../../src/ui/scenes/maps/open.ts";
import { openCounter } from "../../../../src/ui/scenes/shops/open.ts";
import { MessageStrip } from "../../../../src/ui/widgets/message-strip.ts";
import { aboardPhrase } from "../../../../src/ui/words/rumours.ts";
import { historyOf } from "../../../../src/world/gear/history.ts";
import { beaconById } from "../../../../src/world/space/beacons.ts";
import { townOf } from "../../../../src/world/town/town.ts";
import { artifact, customer, drinkDry, kept, SEED } from "../../../game/trade/customers.ts";
import { mouseOn } from "../../pointing.ts";
import { open } from "../maps/rig.ts";

const SMALL = { width: 80, height: 24 };
const SHOPS = ["broker", "doctor", "scholar", "shipyard", "tavern"];

function counter(shop, voyage, { size = SMALL, hasReleases = true } = {}) {
  const { system, place } = cityOf(voyage);
  const town = townOf(system, place);
  const building = town.buildings.find(({ kind }) => kind === shop);
  const session = { voyage, touches: 0, touch: () => session.touches++ };
  const messages = new MessageStrip(voyage.messages);
  const keyboard = { heldKeys: () => hasReleases };
  const rig = open(
    ({ navigator, guide }) =>
      openCounter({ navigator, guide, session, messages, keyboard }, town, building),
    voyage,
    size,
  );
  const wait = () => {
    while (rig.stage.isMoving()) rig.stage.tick();
  };
  return { ...rig, ...mouseOn(rig.stage, size), session, building, wait };
}

function laden() {
  const voyage = Object.assign(customer(1500), { debt: 2000 });
  Object.assign(voyage.ship, { fuel: 1, ore: { iron: 12 } });
  voyage.lockers.push(kept(artifact()), kept({ category: "salvage", kind: "circuit-boards" }, 3));
  return voyage;
}

describe.each([SMALL, { width: 120, height: 40 }])("at %j", (size) => {
  test.each(SHOPS)("the %s shows its name, your purse, and what came of a deal", (shop) => {
    const voyage = laden();
    const { screen, prose, press, session, building, isOpen } = counter(shop, voyage, { size });
    expect(screen()).toContain(building.name.toUpperCase());
    expect(screen()).toMatch(/Credits +1,500/);
    expect(screen()).toMatch(/Debt +2,000/);
    press("enter");
    expect(voyage.credits - voyage.debt).not.toBe(-500);
    expect(prose()).toContain(lineText(voyage.messages.at(-1).line));
    expect(screen()).not.toContain("…");
    expect(session.touches).toBe(1);
    press("esc");
    expect(isOpen()).toBe(false);
  });
});

test("a debt leaves room for every gauge on a small screen", () => {
  expect(counter("shipyard", laden()).screen()).toMatch(/Pack +25 kg/);
});

test("what is in the lockers is marked", () => {
  expect(counter("broker", laden()).screen()).toContain("circuit boards (in your ship)");
  expect(counter("scholar", laden()).screen()).toContain("(in your ship)");
});

test("a row that can't be had says why", () => {
  const { screen, press } = counter("shipyard", customer(0));
  expect(screen()).toContain("The tank is full.");
  press("down", "down");
  expect(screen()).toMatch(/You are [\d,]+ credits short/);
  press("enter");
  expect(screen()).toContain("You can't afford it.");
});

test("the scholar's counter gives nothing away before the fee", () => {
  const [trinket, prize] = [
    { value: 80, people: "cant", title: "Dross" },
    { value: 900, people: "qaari", title: "Glory" },
  ].map((secrets) => {
    const voyage = customer();
    voyage.lockers.push(kept(artifact(secrets)));
    return counter("scholar", voyage).rows().slice(4);
  });
  expect(trinket).toEqual(prize);
});

test("the whole of a history shows on a small screen, however many artifacts you have", () => {
  const voyage = customer();
  const finds = Array.from({ length: 40 }, (_, n) => artifact({ isIdentified: true }, `find/${n}`));
  voyage.lockers = finds.map((find) => kept(find));
  const { prose, press } = counter("scholar", voyage);
  for (const find of finds) {
    expect(prose(21)).toContain(historyOf(SEED, find));
    press("down");
  }
});

describe("a held enter buys once", () => {
  const bought = ({ gear }) => gear.stacks.at(-1).count - 2;

  test("where releases are reported", () => {
    const voyage = customer();
    const { press, repeat } = counter("doctor", voyage);
    press("enter");
    repeat("enter");
    expect(bought(voyage)).toBe(1);
    press("enter");
    expect(bought(voyage)).toBe(2);
  });

  test("where its first repeat looks like a press", () => {
    const voyage = customer();
    const { press, repeat, wait } = counter("doctor", voyage, { hasReleases: false });
    press("enter", "enter");
    repeat("enter");
    wait();
    expect(bought(voyage)).toBe(1);
    press("enter");
    wait();
    expect(bought(voyage)).toBe(2);
    press("enter", "esc");
    expect(bought(voyage)).toBe(3);
  });
});

test("a rumour can be read again, in the same words", () => {
  const voyage = customer();
  counter("tavern", voyage).press("enter");
  const [quote] = lineText(voyage.messages.at(-1).line).match(/“.*”/);
  const { press, prose } = counter("tavern", voyage);
  press("G");
  expect(prose(21)).toContain(quote);
});

describe("the maps show what you have heard", () => {
  const told = customer();
  const { system, place: here } = cityOf(told);
  const facts = drinkDry(told).map(({ fact }) => fact);
  const systemMapAt = (voyage, id) => {
    const map = open(openSystemMap, voyage);
    const rowOf = (wanted) => system.places.findIndex((place) => place.id === wanted);
    map.press(...Array(wrapIndex(rowOf(id) - rowOf(here.id), system.places.length)).fill("down"));
    return map;
  };

  test("of a wreck", () => {
    const { id, lastDay, aboard } = facts.find(({ type }) => type === "wreck");
    const { place } = beaconById(SEED, id);
    const heard = `fails on day ${lastDay}, said to hold ${aboardPhrase(aboard)}`;
    expect(systemMapAt(told, place).prose(28, 90)).toContain(heard);
    expect(systemMapAt(customer(), place).screen()).not.toContain("fails on");
  });

  test("of a price", () => {
    const { place, ore, price } = facts.find(({ type }) => type === "ore");
    expect(systemMapAt(told, place).screen()).toContain(
      `Pays best for ${ORES[ore].name} (${price})`,
    );
  });

  test("of a neighbour", () => {
    const [before, after] = [customer(), told].map((voyage) => {
      const map = open(openStarMap, voyage);
      map.press("tab");
      return map.screen();
    });
    expect(before).toContain("Unvisited");
    expect(after).not.toContain("Unvisited");
    expect(after).toContain("Heard of, not visited");
  });
});

test("a deal takes two clicks running on one row, and a third buys nothing more", () => {
  const { click, hover, screen, session } = counter("shipyard", laden());
  click("fuel for a jump");
  expect(screen()).toContain("click again to buy");
  hover("fill the tank");
  click("fuel for a jump");
  expect(session.voyage.ship.fuel).toBe(1);
  click("fuel for a jump");
  click("fuel for a jump");
  expect(session.voyage.ship.fuel).toBe(2);
});

test.each([true, false])("enter alone never sells an artifact (releases: %p)", (hasReleases) => {
  const voyage = laden();
  const { press, wait, screen } = counter("scholar", voyage, { hasReleases });
  const artifacts = () => voyage.lockers.filter(({ item }) => item.category === "artifact");
  for (let presses = 0; presses < 7; presses++) {
    press("enter");
    wait();
  }
  expect(artifacts()).toMatchObject([{ item: { isIdentified: true } }]);
  press("enter");
  expect(screen()).toContain("SELL IT?");
  press("y");
  expect(artifacts()).toEqual([]);
});

test("the tavern's board opens from its counter, and closes back to it", () => {
  const { click, press, stage, session } = counter("tavern", customer());
  const atTheCounter = stage.scenes.at(-1);
  click("the notice board");
  expect(stage.scenes.at(-1)).toBeInstanceOf(BoardScene);
  press("esc");
  expect([stage.scenes.at(-1) === atTheCounter, session.touches]).toEqual([true, 0]);
});
