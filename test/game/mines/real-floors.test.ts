import { expect, test } from "bun:test";
import { Dice } from "../../../src/core/dice.ts";
import { cellsOf } from "../../../src/core/geometry.ts";
import { castSight } from "../../../src/core/sight.ts";
import { codeAt, isSolid, sightOf } from "../../../src/game/mines/chart.ts";
import { inheritanceFrom } from "../../../src/game/mines/heirs.ts";
import { MINES } from "../../../src/game/mines/mines.ts";
import { pack, unpack } from "../../../src/game/mines/packing.ts";
import { explore } from "../../../src/game/mines/trips.ts";
import { floorOf } from "../../../src/world/mine/floor.ts";
import { mineOf } from "../../../src/world/mine/mine.ts";
import { firstAttempt, Miner } from "../../bots/miner.ts";

/** Explores the first floor with a mighty hero, leaving the fights to the bot. */
function clear(setup, check = (_view) => {}) {
  const state = MINES.begin(setup);
  Object.assign(state.hero, { level: 10, health: 366 });
  const look = () => MINES.viewOf(state);
  const miner = new Miner();
  for (;;) {
    const trip = explore(look);
    let next = trip.next();
    while (!next.done) next = trip.next(MINES.play(state, next.value));
    check(look());
    if (next.value.reason === "explored") return state;
    if (next.value.reason === "threat") MINES.play(state, miner.next(look()));
  }
}

test.each(["24x24", "41x30"])("exploring finds all of a floor of %s, for an heir too", (name) => {
  const [width, height] = name.split("x").map(Number);
  const setup = firstAttempt(mineOf(name, { width, height }), 1);
  const floor = floorOf(setup.mine, "");
  const first = clear(setup);
  const heir = clear({ ...setup, attempt: 2, maps: inheritanceFrom(first) });
  const open = cellsOf({ x: 0, y: 0, ...setup.mine }).filter(
    (at) => codeAt(floor.rows, at) === ".",
  );
  for (const { path, kills, chart } of [first, heir]) {
    expect([path, kills]).toEqual(["", floor.monsters.length]);
    expect(open.filter((cell) => codeAt(chart, cell) !== ".")).toEqual([]);
  }
});

test("a view is enough to tell exactly what is in sight", () => {
  const setup = firstAttempt(mineOf("Moria"), 1);
  const { rows } = floorOf(setup.mine, "");
  const cells = cellsOf({ x: 0, y: 0, ...setup.mine });
  clear(setup, (view) => {
    const truth = new Set();
    const isOpaque = (x, y) =>
      codeAt(view.rows, { x, y }) !== "'" && isSolid(codeAt(rows, { x, y }));
    castSight(view.hero, 40, isOpaque, (x, y) => truth.add(y * 40 + x));
    const sight = sightOf(view);
    expect(cells.filter(({ x, y }) => sight.has(x, y) !== truth.has(y * 40 + x))).toEqual([]);
  });
});

test.each([0, 0.001, 0.5, 0.999, 1])(
  "cells, %d of them set, unpack as they were packed",
  (share) => {
    const size = { width: 60, height: 50 };
    const dice = Dice.at("1", "packing");
    const cells = Uint8Array.from({ length: 3000 }, () => Number(dice.chance(share)));
    const packed = pack(size, (cell) => cells[cell] === 1);
    expect(unpack(size, packed)).toEqual(cells);
  },
);
