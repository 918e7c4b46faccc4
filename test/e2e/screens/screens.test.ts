/**
 * Every screen at both sizes. Each tour is rehearsed from source, where its drawing is audited,
 * and then the built executable must show the very same.
 */
import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { characters } from "../../../src/core/text.ts";
import { MAX_NAME_LENGTH } from "../../../src/game/voyage/names.ts";
import { KEY_SCREENS } from "../../../src/ui/key-tables.ts";
import { EVERYWHERE } from "../../../src/ui/panels/keys-panel.ts";
import { allowForBusyMachines, cleanUp } from "../harness.ts";
import { NAME, SHIP } from "./cast.ts";
import { originsInSource } from "./origins.ts";
import { perform } from "./performance.ts";
import { type Rehearsals, rehearse } from "./rehearsal.ts";
import { IS_UPDATING, pin, pinned, pinnedNames, snapshotOf, unpin } from "./snapshots.ts";
import { canTake, modesOf } from "./tour.ts";
import { MAY_SHORTEN, TOURS } from "./tours.ts";

allowForBusyMachines();
afterAll(cleanUp);

/** Every tour is rehearsed three times over in one hook, perhaps on a busy machine. */
const REHEARSAL_MS = 600_000;
const stopsOf = (tours) => tours.flatMap(({ stops }) => stops.map(([name]) => name));
const STOPS = stopsOf(Object.values(TOURS));
const STOPS_IN_WORDS = stopsOf(Object.values(TOURS).filter((tour) => canTake(tour, "words")));
/** What the names are made of, as typed and in capitals. */
const PLAYERS_OWN = new Set(NAME + SHIP + (NAME + SHIP).toUpperCase());
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}]/u;
/** Anything but letters, digits, spaces and the marks of ordinary prose. */
const DECORATION = /[^\p{L}\p{N} -~‘’“”…–—]/gu;

let rehearsals: Rehearsals;
const visitsIn = (mode) => Object.values(rehearsals[mode]).flat();
const notPlayers = (found) => [...new Set(found)].filter((each) => !PLAYERS_OWN.has(each));

beforeAll(async () => {
  rehearsals = await rehearse();
}, REHEARSAL_MS);

test("the names are as long as names can be", () => {
  for (const name of [NAME, SHIP]) expect(characters(name)).toHaveLength(MAX_NAME_LENGTH);
});

test("every screen that has keys is reached by a tour", () => {
  const helpIn = (table) => new Set(Object.values(table).map(({ help }) => help));
  const reached = visitsIn("picture").map(({ table }) => helpIn({ ...EVERYWHERE, ...table }));
  const missed = KEY_SCREENS.filter(
    ({ keys }) => !reached.some((help) => helpIn(keys).isSubsetOf(help)),
  );
  expect(missed.map(({ name }) => name)).toEqual([]);
});

test("every class of scene, and every line that makes one and opens it, is seen at a stop", () => {
  const reached = new Set(visitsIn("picture").flatMap(({ origins }) => origins));
  expect(originsInSource().filter((origin) => !reached.has(origin))).toEqual([]);
});

describe.each(STOPS)("%s", (name) => {
  const visit = () => visitsIn("picture").find((each) => each.name === name);

  test("is reached, with no text cut off or drawn over", () => {
    const { sign, views } = visit();
    expect(views.flatMap(({ lettering }) => lettering).join("\n")).toContain(sign);
    const flaws = views.flatMap(({ size, flaws, shortened }) => {
      const unwanted = name in MAY_SHORTEN ? [] : shortened.filter((text) => !WIDE.test(text));
      const all = [...flaws, ...unwanted.map((text) => `"${text}" is cut short`)];
      return all.map((flaw) => `${size.width}x${size.height}: ${flaw}`);
    });
    expect(flaws).toEqual([]);
  });

  test("is as its snapshot", () => {
    if (IS_UPDATING) pin(visit());
    expect(snapshotOf(visit())).toBe(pinned(name));
  });

  test.if(STOPS_IN_WORDS.includes(name))("has no decoration for a screen reader", () => {
    const { title, views } = visitsIn("words").find((each) => each.name === name);
    expect(title).toBe(visit().title);
    const text = views.flatMap(({ rows }) => rows).join("");
    expect(notPlayers(text.match(DECORATION))).toEqual([]);
  });
});

test("each snapshot belongs to one stop", () => {
  const strays = pinnedNames().filter((name) => !STOPS.includes(name));
  if (IS_UPDATING) strays.forEach(unpin);
  expect(pinnedNames().toSorted()).toEqual(STOPS.toSorted());
});

test.each(Object.keys(TOURS))("the executable shows the same, in every mode: %s", async (title) => {
  const play = (mode) => perform(TOURS[title], mode, rehearsals[mode][title]);
  const modes = modesOf(TOURS[title]);
  const outputs = await Promise.all(modes.map(play));
  const ascii = outputs[modes.indexOf("ascii")];
  expect(notPlayers(ascii.match(/\P{ASCII}/gu))).toEqual([]);
});
