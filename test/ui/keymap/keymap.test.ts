import { afterEach, expect, test } from "bun:test";
import * as fc from "fast-check";
import { readConfig } from "../../../src/store/settings/reading.ts";
import { KEY_SCREENS } from "../../../src/ui/key-tables.ts";
import { actionCalled, KEY_ACTIONS } from "../../../src/ui/keymap/actions.ts";
import { applyKeymap } from "../../../src/ui/keymap/apply.ts";
import { keyCalled } from "../../../src/ui/keymap/key-names.ts";
import { Keymap } from "../../../src/ui/keymap/keymap.ts";
import { readKeys } from "../../../src/ui/keymap/reading.ts";
import { settled } from "../../../src/ui/keymap/settle.ts";
import { FIXED, KEPT, LEADS, SHARED } from "../../../src/ui/keymap/ties.ts";
import { actionFor, firstKey, keyRows } from "../../../src/ui/keys.ts";

afterEach(() => applyKeymap(new Keymap()));

const table = (name) => KEY_SCREENS.find((screen) => screen.name === name).keys;

/** Puts some TOML in force, and gives its faults. */
function apply(toml) {
  const { keymap, faults } = readKeys(readConfig(toml).keys);
  applyKeymap(keymap);
  return faults.map(({ line, message }) => `${line}: ${message}`);
}

test("the ties name real actions, and no defaults clash", () => {
  const leads = Object.entries(LEADS).flatMap(([id, { lead }]) => [id, lead]);
  const shared = SHARED.map(({ section, name }) => `${section}.${name}`);
  const ids = [...leads, ...shared, ...Object.keys(KEPT), ...FIXED];
  expect(ids.filter((id) => !actionCalled(id))).toEqual([]);
  const clashing = KEY_ACTIONS.filter((action) => new Keymap().clashesOf(action).length > 0);
  expect(clashing.map(({ id }) => id)).toEqual([]);
});

test("every action can be given a key, which then works on all its screens", () => {
  for (const action of KEY_ACTIONS.filter(({ isFixed }) => !isFixed)) {
    expect(apply(`keys.${action.id} = "ctrl+f9"`)).toEqual([]);
    for (const list of action.lists.keys()) expect(list).toEqual(["ctrl+f9", ...action.kept]);
  }
});

test("the manual's example moves walking, running, hints and lists of keys, and all go back", async () => {
  const page = await Bun.file(new URL("../../../docs/settings.md", import.meta.url)).text();
  const before = JSON.stringify(KEY_SCREENS);
  expect(apply(/```toml(.*?)```/s.exec(page)[1])).toEqual([]);
  for (const name of ["wreck", "city", "ship", "aiming"]) {
    const actions = ["w", "W", "k", "K"].map((key) => actionFor(table(name), key));
    expect(actions).toEqual(["step north", "stride north", undefined, undefined]);
    expect(firstKey(table(name)["step north"])).toBe("awsd");
  }
  const listed = keyRows(table("wreck")).flatMap(({ keys }) => keys);
  expect(listed).toContain("w");
  expect(listed).not.toContain("hjklyubn");
  expect(table("aiming").fire.keys).toEqual(["space", "enter"]);
  apply("");
  expect(JSON.stringify(KEY_SCREENS)).toBe(before);
});

test("two actions can swap keys, and their followers swap too", () => {
  expect(apply('[keys.wreck]\nfire = "r"\nreload = "f"')).toEqual([]);
  expect(["r", "f"].map((key) => actionFor(table("aiming"), key))).toEqual(["fire", "reload"]);
});

test.each([
  ['wreck.fire = "r"', '"r" is already Reload (Aboard a wreck). Give wreck.reload another key.'],
  ['wreck.fire = "esc"', '"esc" is already Menu (Aboard a wreck). Choose another key.'],
  ['wreck.fire = "?"', '"?" is already Help (Aboard a wreck).'],
  ['armourer.buy = "w"', `"w" is already Ready (At an armourer's, besides).`],
  ["wreck.fire = []", "from 1 to 12 keys"],
  ["wreck.fire = z", 'Did you mean fire = ["z"]?'],
  ['wreck.fire = "ctrl+spcae"', 'Did you mean "ctrl+space"?'],
  ['wreck.fier = "z"', "Did you mean fire, under [keys.wreck]?"],
  ['wreck.north = "z"', "Did you mean north, under [keys.move]?"],
  ['wrek.reload = "z"', "Did you mean reload, under [keys.wreck]?"],
  ["wreck.ascii = true", "belongs at the top"],
  ['new-character.start = "z"', "needed for typing"],
  ['everywhere.quit = "Z"', "needed for typing"],
])("%s is refused, and changes nothing", (entry, advice) => {
  const before = JSON.stringify(KEY_SCREENS);
  expect(apply(`[keys]\n${entry}`)).toEqual([expect.stringContaining(advice)]);
  expect(JSON.stringify(KEY_SCREENS)).toBe(before);
});

test("of two entries that clash, the later gives way", () => {
  expect(apply('[keys.wreck]\nreload = "z"\nfire = "z"')).toEqual([expect.stringMatching(/^3: /)]);
  expect(["z", "f"].map((key) => actionFor(table("wreck"), key))).toEqual(["reload", "aim"]);
});

test("taking a key never leaves an action without one, nor takes one that is kept", () => {
  const [fire, reload] = ["wreck.fire", "wreck.reload"].map(actionCalled);
  expect(settled(new Keymap(), fire, ["r"]).get(reload)).toEqual(["f"]);
  expect(settled(new Keymap(), fire, ["f", "r"])).toBeUndefined();
  expect(settled(new Keymap(), actionCalled("title.new"), ["s"])).toBeUndefined();
});

test("whatever the file says, every action has a key and none clash", () => {
  const tied = [...new Set(Object.entries(LEADS).flatMap(([id, { lead }]) => [id, lead]))];
  const entry = fc.tuple(
    fc.constantFrom(...tied),
    fc.constantFrom(..."kjKJrfgmtx8", "tab", "enter"),
  );
  const property = fc.property(fc.array(entry, { minLength: 4, maxLength: 10 }), (entries) => {
    const toml = entries.map(([id, key]) => `keys.${id} = "${key}"`).join("\n");
    const { keymap } = readKeys(readConfig(toml).keys);
    const isSound = (action) =>
      keymap.keysOf(action).length > 0 && keymap.clashesOf(action).length === 0;
    expect(tied.filter((id) => !isSound(actionCalled(id)))).toEqual([]);
  });
  fc.assert(property, { seed: 6, numRuns: 150 });
});

test("keys are read however they are spelt", () => {
  const written = [
    "F",
    "Shift+f",
    "Control-X",
    "shift+CTRL+Up",
    "Page Up",
    "ESCAPE",
    "+",
    "ctrl++",
    "é",
    "ff",
  ];
  expect(written.map(keyCalled)).toEqual([
    "F",
    "F",
    "ctrl+x",
    "ctrl+shift+up",
    "pageup",
    "esc",
    "+",
    "ctrl++",
    "é",
    undefined,
  ]);
});
