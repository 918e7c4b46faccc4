import { expect, test } from "bun:test";
import { fullHealthAt } from "../../src/content/mines/hero.ts";
import { inheritanceFrom } from "../../src/game/mines/heirs.ts";
import { mineOf } from "../../src/world/mine/mine.ts";
import { firstAttempt, playMines } from "./miner.ts";

const HEAD_START = 9;
const MOST_GAMES = 20;

test("the bot, with a head start in every other game, uses each weapon's move and wins", () => {
  const told = new Set();
  const wanted = ["swordCharge", "whirlwind", "spearCharge", "pushed", "won"];
  const missing = () => wanted.filter((type) => !told.has(type));
  for (let game = 0; game < MOST_GAMES && missing().length > 0; game++) {
    const end = playMines(firstAttempt(mineOf(`Trial ${game}`), game), (state, _, events) => {
      for (const { type } of events) told.add(type);
      if (game % 2 === 1 || state.round > 1) return;
      Object.assign(state.hero, { level: HEAD_START, health: fullHealthAt(HEAD_START) });
    });
    const floors = Object.keys(end.visits).length;
    expect(end.ending.type).not.toBe("gaveUp");
    expect(JSON.stringify(end.visits).length / floors).toBeLessThan(1500);
    expect(JSON.stringify(inheritanceFrom(end)).length / floors).toBeLessThan(400);
  }
  expect(missing()).toEqual([]);
}, 30_000);
