import { afterEach, expect, setSystemTime, test } from "bun:test";
import { THEME } from "../../../src/art/theme.ts";
import { lineText, wrapLine } from "../../../src/core/spans.ts";
import { Surface } from "../../../src/core/surface.ts";
import { STEPS } from "../../../src/game/guide/progress.ts";
import { situationOf } from "../../../src/game/guide/situation.ts";
import { acquire } from "../../../src/game/items/gear.ts";
import { hasMarket } from "../../../src/game/trade/market.ts";
import { DEFAULT_SETTINGS } from "../../../src/store/settings/settings.ts";
import { Guide } from "../../../src/ui/guide/guide.ts";
import { HINTS } from "../../../src/ui/guide/hints/hints.ts";
import { aloud } from "../../../src/ui/guide/wording.ts";
import { spoken } from "../../../src/ui/reader/speech.ts";
import { drawFrame } from "../../../src/ui/widgets/frame.ts";
import { armour, crawlOf, salvage, weapon } from "../../game/crawl/fixture.ts";
import { flying } from "../../game/voyage/voyages.ts";

afterEach(() => setSystemTime());

const inWreck = (row = "0@..+.#", options = {}) => ({
  ...flying(),
  crawl: crawlOf(`#######\n${row}\n#######`, options),
});

function guideOf(voyage, changes = {}) {
  const settings = { ...DEFAULT_SETTINGS, ...changes };
  const guide = new Guide(voyage, { settings }, { heldKeys: () => true });
  guide.arrive();
  const words = () => guide.narrate().join("\n");
  /** Acts thirty times a second, as a held key does. */
  const play = (seconds) => {
    for (let tick = 0; tick < 30 * seconds; tick++) {
      words();
      setSystemTime(Date.now() + 33);
      guide.review();
    }
  };
  return { guide, settings, words, play };
}

const history = (voyage) => voyage.messages.map(({ line }) => lineText(line));

test("there are plenty of hints, and none takes more than three rows at 80 columns", () => {
  expect(Object.keys(HINTS).length).toBeGreaterThanOrEqual(25);
  for (const hint of Object.values(HINTS)) {
    for (const hasHeldKeys of [true, false])
      expect(wrapLine(hint.text(hasHeldKeys), 46).length).toBeLessThanOrEqual(3);
  }
});

const carrying = (item) => (voyage) => acquire(voyage.crawl.gear, { item, count: 1 });

test.each([
  ["bleeding", ({ crawl }) => Object.assign(crawl.player, { bleeding: 2 })],
  ["burning", ({ crawl }) => Object.assign(crawl.player, { burning: 2 })],
  ["lowHealth", ({ crawl }) => Object.assign(crawl.player, { health: 8 })],
  ["emptyGun", ({ crawl }) => Object.assign(crawl.gear.stacks[1].item, { spent: 6 })],
  ["betterWeapon", carrying(weapon("cleaver"))],
  ["armour", carrying(armour("flight-jacket"))],
  ["artifact", carrying({ category: "artifact", isIdentified: false })],
  [
    "wornArmour",
    (voyage) => Object.assign(carrying(armour("flight-jacket", 25))(voyage), { isEquipped: true }),
  ],
  [
    "fullPack",
    ({ crawl }) => {
      crawl.gear.limitGrams = 5000;
      const stacks = [{ item: salvage("hull-plates"), count: 1, wasYours: false }];
      crawl.piles.push({ x: crawl.player.x, y: crawl.player.y, stacks });
    },
  ],
])("%s matters in a wreck only once it has happened", (name, happen) => {
  const voyage = inWreck();
  expect(HINTS[name].matters(situationOf(voyage))).toBe(false);
  happen(voyage);
  expect(HINTS[name].matters(situationOf(voyage))).toBe(true);
});

test.each([
  ["fullHold", (voyage) => Object.assign(voyage.ship, { ore: { iron: 40 } })],
  ["lastFuel", (voyage) => Object.assign(voyage.ship, { fuel: 1 })],
  ["debt", (voyage) => Object.assign(voyage, { debt: 10 })],
  ["stars", (voyage) => Object.assign(voyage.progress, { steps: [...STEPS] })],
])("%s matters in flight only once it has happened", (name, happen) => {
  const voyage = flying();
  expect(HINTS[name].matters(situationOf(voyage))).toBe(false);
  happen(voyage);
  expect(HINTS[name].matters(situationOf(voyage))).toBe(true);
});

test("hints come one at a time, outlast a held key, and pass into the history for good", () => {
  const voyage = inWreck();
  Object.assign(voyage.crawl.player, { burning: 2, bleeding: 2 });
  const { words, play } = guideOf(voyage);
  play(4);
  expect(words()).toContain("on fire");
  expect(words()).not.toContain("bleeding");
  play(3);
  expect(words()).toContain("bleeding");
  play(7);
  expect(words()).not.toContain("Hint");
  expect(history(voyage).sort()).toEqual([
    expect.stringContaining("bleeding"),
    expect.stringContaining("on fire"),
  ]);
  expect(guideOf(structuredClone(voyage)).words()).not.toContain("Hint");
});

test("a hint waits while the player does nothing", () => {
  const voyage = inWreck("0@...1#", { cast: ["rust-mite"] });
  const { words } = guideOf(voyage);
  words();
  setSystemTime(Date.now() + 600_000);
  expect(words()).toContain("Walk into a monster");
});

test("an urgent hint cuts in, and the one that it cut short comes again", () => {
  const voyage = inWreck();
  carrying(armour("flight-jacket"))(voyage);
  const { words, play } = guideOf(voyage);
  play(1);
  voyage.crawl.player.bleeding = 2;
  play(1);
  expect(words()).toContain("bleeding");
  play(7);
  expect(words()).toContain("Armour does nothing");
});

test("each obeys its setting at once, and hints that are off aren't used up", () => {
  const voyage = inWreck("0@...1#", { cast: ["rust-mite"] });
  const { words, play, settings } = guideOf(voyage, { hints: false });
  play(10);
  expect(words()).toMatch(/^Step 2 of 4[^\n]*$/);
  Object.assign(settings, { hints: true, firstSteps: false });
  play(1);
  expect(words()).toMatch(/^Hint[^\n]*$/);
});

test.each([30, 8, 6, 2, 0])(
  "with %d rows of the panel to spare, nothing in it is covered",
  (spare) => {
    const screen = Surface.blank(120, 39);
    const frame = drawFrame(screen);
    const taken = frame.side.rowsLeft - spare;
    for (let row = 0; row < taken; row++) frame.side.line("vital");
    guideOf(inWreck()).guide.draw(frame);
    const text = screen.rows().join("\n");
    expect(text.match(/vital/g)).toHaveLength(taken);
    expect(text).toContain("Press o to explore");
  },
);

test("no hint opens with a letter's key, which would be capitalised into another", () => {
  const openings = Object.values(HINTS).map((hint) => hint.text(true)[0]);
  expect(openings.filter(({ colour }) => colour === THEME.key)).toEqual([]);
});

function pictureOf(draw) {
  const screen = Surface.blank(120, 39);
  draw(screen);
  return screen.rows().join("\n");
}

test("the step doesn't ask for keys while the autopilot flies", () => {
  const { guide } = guideOf(flying());
  const shown = (isOnAutopilot) =>
    pictureOf((screen) => guide.draw(drawFrame(screen), { isOnAutopilot }));
  expect(shown(false)).toMatch(/press/i);
  expect(shown(true)).toContain("The autopilot is flying you");
  expect(shown(true)).not.toMatch(/press/i);
});

test("the system map says where the step leads, unless the steps are off", () => {
  const voyage = flying();
  voyage.ship.ore = { iron: 1 };
  const { system } = situationOf(voyage);
  voyage.whereabouts.place = system.places.find((place) => !hasMarket(place)).id;
  const { guide, settings } = guideOf(voyage);
  const shown = () => lineText(guide.stepOver({ type: "systemMap" }) ?? []);
  expect(shown()).toMatch(/Step 3 of 4: bring it to a buyer\. Choose .+\$/s);
  settings.firstSteps = false;
  expect(shown().trim()).toBe("");
});

test("the farewell outlasts a reload, and goes when you move on", () => {
  const voyage = flying();
  const { guide } = guideOf(voyage);
  voyage.credits += 10;
  guide.review();
  const reloaded = guideOf(structuredClone(voyage));
  expect(reloaded.words()).toContain("Your first pay");
  reloaded.guide.arrive();
  expect(reloaded.words()).not.toContain("Your first pay");
});

test("every hint is still a sentence when it is spoken without its signs", () => {
  for (const hint of Object.values(HINTS))
    expect(spoken(aloud(hint.text(true)))).not.toMatch(/\b(an?|the)( to\b|[.,])/);
});
