import { expect, test } from "bun:test";
import * as v from "valibot";
import { DOOM } from "../../../src/content/packs/packs.ts";
import { VAULT } from "../../../src/game/vault/vault.ts";
import { VAULT_STATE } from "../../../src/store/schema/vault.ts";
import { VAULT_COMMAND } from "../../../src/store/schema/vault-commands.ts";
import { VAULT_EVENT } from "../../../src/store/schema/vault-events.ts";
import { VAULT_VIEW } from "../../../src/store/schema/vault-view.ts";

const STATE = VAULT.begin({ pack: DOOM, seed: "3", name: "Wren" });
const VIEW = VAULT.viewOf(STATE);

function passes(schema, sound, spoil) {
  const copy = structuredClone(sound);
  spoil(copy);
  return v.is(schema, copy);
}

test("a state and its view come through unchanged", () => {
  expect(v.parse(VAULT_STATE, JSON.parse(JSON.stringify(STATE)))).toEqual(STATE);
  expect(v.parse(VAULT_VIEW, VIEW)).toEqual(VIEW);
});

test.each([
  ["a pack with faults", (state) => Object.assign(state.pack.files, { "cre.cfg": "nonsense" })],
  ["a hero in the rock", (state) => Object.assign(state.hero, { x: 255, y: 255 })],
  ["a dead hero who plays on", (state) => Object.assign(state.hero, { health: 0 })],
  ["a hold by nobody", (state) => Object.assign(state.hero, { heldBy: 999 })],
  ["one letter twice", ({ hero }) => hero.inventory.push({ ...hero.inventory[0], slot: null })],
  ["an unknown item", ({ hero }) => Object.assign(hero.inventory[0], { kind: "food/cake" })],
  ["an unknown creature", ({ floor }) => Object.assign(floor.creatures[0], { kind: "grue" })],
  ["an unknown branch", ({ floor }) => Object.assign(floor.place, { branch: "attic" })],
  ["a short chart", ({ floor }) => floor.chart.pop()],
  ["a room off the map", ({ floor }) => Object.assign(floor.rooms[0], { width: 200 })],
])("a state with %s is refused", (_, spoil) => {
  expect(passes(VAULT_STATE, STATE, spoil)).toBe(false);
});

test.each([
  ["an escape for a glyph", ({ hero }) => Object.assign(hero, { glyph: "\x1b" })],
  ["a wide glyph", ({ hero }) => Object.assign(hero, { glyph: "龍" })],
  ["a hero off the map", ({ hero }) => Object.assign(hero, { x: 200 })],
  ["an unknown terrain", ({ rows }) => rows.splice(0, 1, "\x07".repeat(rows[0].length))],
])("a view with %s is refused", (_, spoil) => {
  expect(passes(VAULT_VIEW, VIEW, spoil)).toBe(false);
});

test("words come out safe to show, and unknown types are refused", () => {
  expect(v.parse(VAULT_EVENT, { type: "died", killer: "a\x1b[2J bat" }).killer).toBe("a[2J bat");
  for (const input of [null, "rest", { type: "constructor" }, { type: "rest", times: 1e9 }]) {
    expect(v.is(VAULT_COMMAND, input)).toBe(false);
  }
});
