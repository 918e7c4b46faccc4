import { expect, test } from "bun:test";
import { RULES } from "../../../src/content/vault/rules.ts";
import { isFootingCode } from "../../../src/content/vault/terrain.ts";
import { Dice } from "../../../src/core/dice.ts";
import { EIGHT_WAYS, pointOf } from "../../../src/core/geometry.ts";
import { codeAt, creatureAt } from "../../../src/game/vault/ground.ts";
import { look } from "../../../src/game/vault/sight.ts";
import { packOf, vaultWiredBy, WIRING } from "../../../src/game/vault/vault.ts";
import { MIXED } from "./mixed-pack.ts";

const GAMES = Number(process.env.RULE_MIXES ?? 12);
const COMMANDS = 200;
const OTHERS = ["open", "close", "cast", "throw", "quaff", "drop", "wield", "reassign", "pickUp"];

/** Mostly steps. Now and then the hero is put on some stairs, so that every branch is seen. */
function commandFor(game, dice) {
  const { floor, hero } = game.state;
  const aim = dice.pick(EIGHT_WAYS);
  const stair = dice.pick(floor.stairs);
  if (dice.chance(0.06) && !creatureAt(floor, stair)) {
    Object.assign(hero, pointOf(stair));
    look(game);
    return { type: stair.down ? "descend" : "ascend" };
  }
  if (dice.chance(0.7)) return { type: "step", step: aim, dares: true };
  const [letter, spell, to] = [0, 1, 2].map(() => dice.pick([..."abc"]));
  return { type: dice.pick(OTHERS), aim, letter, spell, to };
}

test("any choice of rules plays soundly on every layout (RULE_MIXES=N tries more)", () => {
  const branches = new Set();
  for (let seed = 0; seed < GAMES; seed++) {
    const dice = Dice.at(String(seed), "rules");
    const choices = Object.entries(RULES).map(([matter, all]) => [
      matter,
      dice.pick(Object.keys(all)),
    ]);
    const pack = { ...packOf(MIXED), rules: Object.fromEntries(choices) };
    const game = vaultWiredBy({ ...WIRING, packOf: () => pack });
    const state = game.begin({ pack: MIXED, seed: String(seed), name: "Quasi" });
    for (let left = COMMANDS; left > 0 && !state.ending; left--) {
      game.play(state, commandFor({ state, pack }, dice));
      const { floor, hero } = state;
      expect(isFootingCode(codeAt(floor.rows, hero)) && !creatureAt(floor, hero)).toBe(true);
      expect(codeAt(game.viewOf(state).rows, hero)).toBe(codeAt(floor.rows, hero));
      branches.add(floor.place.branch);
    }
    expect(JSON.parse(JSON.stringify(state))).toEqual(state);
  }
  expect(branches.size).toBe(4);
});
