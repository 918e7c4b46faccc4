import { expect, test } from "bun:test";
import { DOWNFALL } from "../../../../src/content/packs/packs.ts";
import { forecastOf } from "../../../../src/game/vault/combat/forecast.ts";
import { learnKind } from "../../../../src/game/vault/knowledge/learning.ts";
import { VAULT } from "../../../../src/game/vault/vault.ts";
import { ofType } from "../../../game/events.ts";
import { shareOf, vault } from "../../../game/vault/fixture.ts";
import { staged } from "./stage.ts";

const RANGE = ["-------", "|@..H.|", "-------"];

/** The card, once a thing has been picked from the pack and is being aimed. */
function cardFor(v, { letter }, key) {
  const game = staged(v);
  game.press("i", letter, key);
  return game.screen();
}

function knownStick(v, kind) {
  const stick = v.give(kind, { charges: 1000 });
  v.act((turn) => learnKind(turn, stick));
  return stick;
}

test("a missile has its own odds and damage, without any plus that is unknown", () => {
  const v = vault(RANGE, { bare: true });
  const known = v.give("weapon/dagger", { plus: 3, damagePlus: 2, isKnown: true });
  const unknown = v.give("weapon/spear", { plus: 3, damagePlus: 2, isKnown: false });
  const byHand = Math.round(100 * v.view.creatures[0].facts.yourOdds);
  expect(cardFor(v, known, "t")).toMatch(
    new RegExp(`You hit it +${byHand + 15}%.*Your damage +1d4\\+3`, "s"),
  );
  expect(cardFor(v, unknown, "t")).toMatch(
    new RegExp(`You hit it +${byHand}%\\?.*Your damage +1d6\\+1\\?`, "s"),
  );
});

test("a wand has odds only once it is known, and only if it wounds", () => {
  const v = vault(RANGE, { bare: true });
  const strange = cardFor(v, v.give("stick/fire"), "z");
  expect(strange).toContain("It hits you");
  expect(strange).not.toContain("You hit it");
  expect(cardFor(v, knownStick(v, "stick/polymorph"), "z")).not.toContain("You hit it");
  expect(cardFor(v, knownStick(v, "stick/cold"), "z")).toMatch(
    /You hit it +\d+%.*Your damage +6d6/s,
  );
});

test("a wand hits as often as is forecast", () => {
  const v = vault(RANGE, { bare: true });
  const shot = { type: "zap", letter: knownStick(v, "stick/magic missile").letter };
  const target = Object.assign(v.creature("H"), { level: 12, health: 9999, fullHealth: 9999 });
  Object.assign(v.hero, { health: 9999, fullHealth: 9999 });
  const { odds } = forecastOf(v, shot, target.id);
  const zap = () => ofType(v.play({ ...shot, aim: { x: 1, y: 0 } }), "boltMet")[0].result === "hit";
  expect(shareOf(400, zap)).toBeCloseTo(odds, 1);
});

test("when the way is asked before the thing, no odds are told but for a fight", () => {
  const game = staged(vault(["-----", "|@H.|", "-----"]));
  game.press("t");
  expect(game.screen()).toContain("It hits you");
  expect(game.screen()).not.toContain("You hit it");
  game.press("esc", "f");
  expect(game.screen()).toContain("You hit it");
});

test("a spell that can't miss says so", () => {
  const state = VAULT.begin({ pack: DOWNFALL, seed: "3", name: "Wren" });
  const [neighbour] = state.floor.creatures;
  Object.assign(neighbour, { x: state.hero.x + 2, y: state.hero.y });
  const game = staged({ state });
  game.press("Z", "b");
  const rows = game.draw().rows();
  const y = rows.findIndex((row) => row.includes("@·@"));
  game.stage.point({ type: "mouse", gesture: "move", x: rows[y].indexOf("@·@") + 2, y });
  expect(game.screen()).toMatch(/You hit it +100%.*Your damage +2d4\+1/s);
});
