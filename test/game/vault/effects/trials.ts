/** What the tests of items share. A trial is a test of one kind, so that none can be forgotten. */
import { expect, test } from "bun:test";
import { DOOM } from "../../../../src/content/packs/packs.ts";
import { DIRECTIONS } from "../../../../src/core/geometry.ts";
import { packOf } from "../../../../src/game/vault/vault.ts";
import { ofType } from "../../events.ts";
import { vault } from "../fixture.ts";

const ROOM = ["------------", "|..........|", "|@.........|", "|..........|", "------------"];

const USES = { potion: "quaff", scroll: "read", food: "eat", stick: "zap" };

/** Tests each kind of some classes by name, and fails if the doom pack has one that is left out. */
export function trialsOf(classes, trials) {
  const kinds = packOf(DOOM).items.filter((kind) => classes.includes(kind.class));
  test(`every ${classes.join(" and ")} in the doom pack has a trial`, () => {
    expect(Object.keys(trials).sort()).toEqual(kinds.map(({ name }) => name).sort());
  });
  for (const { id, name } of kinds) if (trials[name]) test(id, () => trials[name](id));
}

/** The room, with creatures or things in the hero's row. */
export function roomWith(row, options = {}) {
  return vault(ROOM.with(2, `|${row.padEnd(10, ".")}|`), options);
}

/** Gives the hero one, and uses it as its class is used. Sticks are aimed east. */
export function use(v, id, fields = {}) {
  const { letter } = v.give(id, fields);
  const type = USES[id.split("/")[0]];
  return v.play(type === "zap" ? { type, letter, aim: DIRECTIONS.east } : { type, letter });
}

export function isKnown(v, id) {
  return v.state.knowledge[id].isKnown;
}

export function feelings(events) {
  return ofType(events, "felt").map(({ feeling }) => feeling);
}

/** That the use told nothing of what the item is. */
export function expectUnnoticed(v, id, events) {
  expect(feelings(events)).toEqual(["nothing"]);
  expect(v.state.knowledge[id]).toMatchObject({ isKnown: false, isTried: true });
}

export function overSeeds(count, measure) {
  return Array.from({ length: count }, (_, seed) => measure(seed));
}

export function spanOf(values) {
  return [Math.min(...values), Math.max(...values)];
}

/** Too strong to die in a test. */
export function toughen(being, health = 500) {
  Object.assign(being, { health, fullHealth: health });
  return being;
}
