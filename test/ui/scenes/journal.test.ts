import { expect, test } from "bun:test";
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";
import { actAnywhere } from "../../../src/ui/anywhere.ts";
import { HomecomingPanel } from "../../../src/ui/scenes/crawl/homecoming.ts";
import { PRICES } from "../../../src/ui/scenes/journal/pages/prices.ts";
import { PAGES } from "../../../src/ui/scenes/journal/pages.ts";
import { board, die, takeOff, trader } from "../../game/logbook/careers.ts";
import { CAPTAIN } from "../../game/voyage/voyages.ts";
import { open } from "./maps/rig.ts";

const SIZES = [
  { width: 80, height: 24 },
  { width: 120, height: 40 },
];

const openJournal = (journey) => actAnywhere("journal", journey);

function salvager() {
  const voyage = trader(2);
  board(voyage);
  const homecoming = die(voyage);
  takeOff(voyage);
  voyage.ship.fuel = 4;
  return { voyage, homecoming };
}

function focusOf(journal) {
  const { items, focus } = journal.narration();
  return items[focus];
}

test("on the smallest screen every entry is brought into view, and told in words", () => {
  const { voyage } = salvager();
  const before = JSON.stringify(voyage);
  const journal = open(openJournal, voyage, SIZES[0]);
  for (const page of PAGES) {
    const entries = page.sections(voyage).flatMap((section) => section.entries);
    if (!["Contracts", "Orrery"].includes(page.name)) expect(entries).not.toBeEmpty();
    journal.click(page.name);
    for (const { name } of entries) {
      expect(journal.rows().find((row) => row.startsWith(" ▌"))).toContain(name);
      expect(focusOf(journal)).toContain(`${name}.`);
      expect(focusOf(journal)).not.toMatch(/undefined|NaN|[◆⌂¤▌]/);
      journal.press("down");
    }
  }
  expect(JSON.stringify(voyage)).toBe(before);
});

test("markets come best first, with the sums for your cargo", () => {
  const journal = open(openJournal, trader(2));
  journal.click("Prices");
  const [, total] = /Your cargo: best ([\d,]+)/.exec(focusOf(journal));
  const sums = [...journal.screen().matchAll(/(\d+) × (\d+) = /g)].map(([, n, each]) => n * each);
  expect(sums).toHaveLength(3);
  expect(sums.reduce((a, b) => a + b).toLocaleString("en")).toBe(total);
});

test("a search turns to a page that has it, and esc clears it before closing", () => {
  const journal = open(openJournal, salvager().voyage);
  journal.press("/");
  journal.type("BILGE monsters");
  expect(journal.narration().items).toHaveLength(1);
  expect(journal.screen()).toContain("BILGE-HOUND");
  journal.type("q");
  expect(journal.screen()).toContain("Nothing on this page has");
  journal.press("enter", "esc");
  expect(journal.narration().items.length).toBeGreaterThan(5);
  journal.press("esc");
  expect(journal.isOpen()).toBeFalse();
});

test("an entry is shown on the right map, from which only a pilot can set out", () => {
  const { voyage } = salvager();
  const [home, here] = voyage.visited;
  const markets = PRICES.sections(voyage)[0].entries;
  const nameIn = (n) => markets.find(({ spot }) => spot.system === n).name;
  const show = (n) => {
    const journal = open(openJournal, voyage);
    journal.click("Prices");
    journal.click(` ${nameIn(n)}  `);
    return journal;
  };
  expect(show(here).screen()).toContain(`Set out for ${nameIn(here)}`);
  playVoyage(voyage, { type: "getUp" });
  const afoot = show(home);
  afoot.press("enter");
  expect([afoot.commands, afoot.screen()]).toEqual([[], expect.stringContaining("Take the helm")]);
  afoot.press("q");
  expect(afoot.screen()).toContain("CAPTAIN'S LOG");
  takeOff(voyage);
  show(home).press("enter");
  expect(voyage.whereabouts.system).toBe(home);
});

test("an empty page says how to fill it, and a wide name leaves the day on show", () => {
  const captain = { ...CAPTAIN, name: "星".repeat(40) };
  const journal = open(openJournal, newVoyage("1312", captain), SIZES[0]);
  journal.click("Rumours");
  expect(journal.prose(0, 80)).toContain("Buy a round");
  expect(journal.rows()[0]).toEndWith("Day 0");
});

test.each(SIZES)("at %j a death shows its blows, what was lost and what is safe", (size) => {
  const { voyage, homecoming } = salvager();
  const showDeath = (journey) =>
    journey.navigator.push(new HomecomingPanel(journey, homecoming, []));
  const panel = open(showDeath, voyage, size);
  const { status, items } = panel.narration();
  const total = homecoming.blows.reduce((sum, { dealt }) => sum + dealt, 0);
  for (const text of [panel.screen(), [...status, ...items].join(" ")]) {
    expect(text).toContain(`Killed by ${homecoming.boarding.killer}`);
    expect(text).toContain(`${total} damage`);
    expect(text).toMatch(/2 jump coils:? +420/);
    expect(text).toContain("17 t of ore");
  }
});
