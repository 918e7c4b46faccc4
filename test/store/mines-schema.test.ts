import { expect, test } from "bun:test";
import * as v from "valibot";
import { inheritanceFrom } from "../../src/game/mines/heirs.ts";
import { MINES } from "../../src/game/mines/mines.ts";
import { MINE_SETUP, MINE_STATE } from "../../src/store/schema/mines.ts";
import { MINE_COMMAND, MINE_EVENT, MINE_VIEW } from "../../src/store/schema/mines-play.ts";
import { mineOf } from "../../src/world/mine/mine.ts";
import { firstAttempt, playMines } from "../bots/miner.ts";

const SETUP = firstAttempt(mineOf("Moria"), 1);
const reread = (schema, data) => v.parse(schema, JSON.parse(JSON.stringify(data)));

test.each([0, 1, 2])("game %d is the same when kept and resumed, and all of it parses", (seed) => {
  const maps = seed === 0 ? {} : inheritanceFrom(playMines(SETUP));
  const setup = { ...firstAttempt(mineOf("Moria"), seed), maps };
  let twin = MINES.begin(reread(MINE_SETUP, setup));
  const end = playMines(setup, (state, command, events) => {
    const echoes = MINES.play(twin, reread(MINE_COMMAND, command));
    expect(echoes.map((event) => reread(MINE_EVENT, event))).toEqual(events);
    if (state.round % 25 !== 0) return;
    twin = reread(MINE_STATE, twin);
    const view = reread(MINE_VIEW, MINES.viewOf(twin));
    expect(JSON.stringify(view)).toBe(JSON.stringify(MINES.viewOf(state)));
  });
  expect(reread(MINE_STATE, twin)).toEqual(end);
});

const IMP = { id: 0, x: 0, y: 0, level: 2, health: 7, alertness: "awake", knocked: 0 };

test.each([
  ["a hero in rock", (state) => Object.assign(state.hero, { x: 0, y: 0 })],
  ["too much health", (state) => Object.assign(state.hero, { health: 11 })],
  ["a weapon not carried", (state) => Object.assign(state.hero, { wielded: "axe" })],
  ["a floor never visited", (state) => Object.assign(state, { path: "01" })],
  ["another mine's chart", (state) => Object.assign(state.mine, { name: "Erebor" })],
  ["a name with an escape", (state) => Object.assign(state.mine, { name: "Mo\x1bria" })],
  ["a huge mine", (state) => Object.assign(state.mine, { width: 1e6 })],
  ["a map of no floor", (state) => Object.assign(state.maps, { 2: "A" })],
  ["a short chart", (state) => state.chart.pop()],
  ["a demon in rock", (state) => state.visits[""].demons.push(IMP)],
  ["a mushroom off the map", (state) => state.visits[""].mushrooms.push(1600)],
])("a state with %s is refused", (_, spoil) => {
  const state = MINES.begin(SETUP);
  spoil(state);
  expect(v.safeParse(MINE_STATE, state).success).toBe(false);
});

test("a view must fit its map, and its words come out safe to show", () => {
  const view = MINES.viewOf(MINES.begin(SETUP));
  const passes = (change) => v.safeParse(MINE_VIEW, { ...view, ...change }).success;
  expect(passes({ hero: { ...view.hero, x: 40 } })).toBe(false);
  expect(passes({ rows: view.rows.with(0, "\x1b".repeat(40)) })).toBe(false);
  expect(passes({ demons: [{ ...IMP, fullHealth: 3 }] })).toBe(false);
  expect(v.parse(MINE_VIEW, { ...view, name: "\x1b[2JAda" }).name).toBe("[2JAda");
});
