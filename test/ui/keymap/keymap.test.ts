import { afterEach, expect, test } from "bun:test";
import * as fc from "fast-check";
import { readConfig } from "../../../src/store/settings/reading.ts";
import { KEY_SCREENS } from "../../../src/ui/key-tables.ts";
import { gather, KEY_ACTIONS } from "../../../src/ui/keymap/actions.ts";
import { applyKeymap } from "../../../src/ui/keymap/apply.ts";
import { keyCalled } from "../../../src/ui/keymap/key-names.ts";
import { Keymap } from "../../../src/ui/keymap/keymap.ts";
import { readKeys } from "../../../src/ui/keymap/reading.ts";
import { settled } from "../../../src/ui/keymap/settle.ts";
import { FIXED, KEPT, LEADS, SHARED } from "../../../src/ui/keymap/ties.ts";
import { describeDisplacement } from "../../../src/ui/keymap/words.ts";
import { actionFor, firstKey, keyRows } from "../../../src/ui/keys.ts";

afterEach(() => applyKeymap(new Keymap()));

const actionCalled = (id) => KEY_ACTIONS.find((action) => action.id === id);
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
  expect(new Keymap().displacements.map(describeDisplacement)).toEqual([]);
});

test("every action can be given a key, which then works on all its screens", () => {
  for (const action of KEY_ACTIONS.filter(({ isFixed }) => !isFixed)) {
    expect(apply(`keys.${action.id} = "ctrl+f9"`)).toEqual([]);
    for (const { list } of action.seats) expect(list).toEqual(["ctrl+f9", ...action.kept]);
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

test("of two entries that clash, the later is bad", () => {
  expect(apply('[keys.wreck]\nreload = "z"\nfire = "z"')).toEqual([
    '3: "z" is already Reload (Aboard a wreck). Change this, or line 2.',
  ]);
  expect(["z", "f"].map((key) => actionFor(table("wreck"), key))).toEqual(["reload", "aim"]);
});

// biome-ignore format: a case to a line
test.each([
  ['common.explore = "z"', 'In a vault: "z" is Explore, so Zap is on "o".'],
  ['common.explore = ["o", "z"]', 'In a vault: "z" is Explore, so Zap is on "f5".'],
  ['wreck.fire = "g"', 'Aboard a wreck: "g" is Fire, so Pick up is on ",".'],
  ['wreck.fire = "?"', 'Aboard a wreck: "?" is Fire, so Help is on "f1".'],
  ['wreck.fire = "ctrl+z"', 'Aboard a wreck: "ctrl+z" is Fire, so Suspend is on "f5".'],
  ['wreck.fire = "esc"', 'Aboard a wreck: "esc" is Menu, so Fire is on "f".'],
  ['common.explore = "0"', 'In a vault: "0" is Count, so Explore is on "o".'],
  ['move.east = ["d", "right"]', 'In a mine: "d" is Walk east, so Drink is on "l".'],
  ['armourer.buy = "w"', `At an armourer's, besides: "w" is Buy, so Ready is on "b".`],
])("%s is sound, and its clash is named", (entry, note) => {
  const { keymap, faults } = readKeys(readConfig(`[keys]\n${entry}`).keys);
  expect(faults).toEqual([]);
  expect(keymap.displacements.map(describeDisplacement)).toContain(note);
});

test("an action is displaced only on the screen where the keys meet", () => {
  expect(apply('[keys.common]\nexplore = "z"\n[keys.wreck]\nfire = "x"')).toEqual([]);
  const on = (key, ...names) => names.map((name) => actionFor(table(name), key));
  expect(on("z", "city", "vault", "downfall")).toEqual(["explore", "explore", "zap"]);
  expect(on("x", "ship", "wreck", "mine")).toEqual(["look", "aim", "look"]);
  expect(on("f", "ship", "wreck")).toEqual([undefined, "look"]);
});

test("a panel's closing key takes nothing, and the keypad stays out of a mine", () => {
  apply('[keys.common]\njournal = "x"\n[keys.move]\nsouth = ["down", "j", "2", "f8"]');
  expect(table("journal").close.keys).toEqual(["esc"]);
  expect(actionFor(table("journal"), "x")).toBe("giveUp");
  expect(["2", "f8"].map((key) => actionFor(table("mine"), key))).toEqual(["axe", "walk south"]);
});

test.each([
  [{ dive: ["z"] }, { explore: ["z"], dive: ["o"] }],
  [{ dive: ["z", "d"] }, { explore: ["z"], dive: ["d"] }],
  [
    { dive: ["z"], explore: ["e"], open: ["o"] },
    { explore: ["z"], dive: ["e"], open: ["o"] },
  ],
])("a screen added later takes my key: %j", (added, expected) => {
  const screen = (name, lists) => {
    const bindings = Object.entries(lists).map(([action, keys]) => [
      action,
      { keys, help: action },
    ]);
    return { name, title: name, keys: Object.fromEntries(bindings) };
  };
  const actions = gather([
    screen("cave", { explore: ["o"] }),
    screen("reef", { explore: ["o"], ...added }),
  ]);
  const { keymap, faults } = readKeys(readConfig('keys.common.explore = "z"').keys, actions);
  const keysOn = (name) =>
    actions
      .flatMap(({ seats }) => seats.filter(({ screens }) => screens[0].name === name))
      .map((seat) => [seat.action.name, keymap.keysAt(seat)]);
  expect(faults).toEqual([]);
  expect(Object.fromEntries(keysOn("cave"))).toEqual({ explore: ["z"] });
  expect(Object.fromEntries(keysOn("reef"))).toEqual(expected);
  expect(keymap.displacements).toMatchObject([{ key: "z", loser: { id: "reef.dive" } }]);
});

test("an entry that would leave an action not even a spare key is bad", () => {
  const spares = ["", "shift+", "ctrl+", "alt+"].flatMap((modifier) =>
    [2, 3, 4, 5, 6, 7, 8, 9, 12].map((number) => `${modifier}f${number}`),
  );
  const hoards = ["medpatch", "search", "close-door"].map(
    (name, index) => `${name} = ${JSON.stringify(spares.slice(index * 12, index * 12 + 12))}`,
  );
  const faults = apply(["[keys.wreck]", ...hoards, 'fire = ["f", "r"]'].join("\n"));
  expect(faults).toEqual([expect.stringContaining("Give wreck.reload another key.")]);
  expect(table("wreck").reload.keys).toEqual(["r"]);
});

test("taking a key rewrites only the player's own entries, and never takes one that is kept", () => {
  const [fire, reload] = ["wreck.fire", "wreck.reload"].map(actionCalled);
  const mine = new Keymap(new Map([[reload, ["z"]]]));
  expect([...settled(new Keymap(), fire, ["r"]).keys()]).toEqual([fire]);
  expect(settled(mine, fire, ["z"]).get(reload)).toEqual(["f"]);
  expect(mine.with(settled(mine, fire, ["f", "z"])).keysOf(reload)).toEqual(["r"]);
  expect(settled(new Keymap(), actionCalled("title.new"), ["s"])).toBeUndefined();
});

test("whatever the file says, every action has a key, and no key does two things", () => {
  const tied = Object.entries(LEADS).flatMap(([id, { lead }]) => [id, lead]);
  const ids = KEY_ACTIONS.filter(({ isFixed }) => !isFixed).map(({ id }) => id);
  const entry = fc.tuple(
    fc.oneof(fc.constantFrom(...tied), fc.constantFrom(...ids)),
    fc.constantFrom(..."kjKJrfgmtxz8?", "tab", "enter", "esc", "up", "ctrl+z"),
  );
  const property = fc.property(fc.array(entry, { minLength: 4, maxLength: 20 }), (entries) => {
    apply(entries.map(([id, key]) => `keys.${id} = "${key}"`).join("\n"));
    const unsound = KEY_SCREENS.filter(({ keys, besides = [] }) => {
      const lists = [...new Set([keys, ...besides, table("everywhere")])]
        .flatMap(Object.values)
        .map((binding) => binding.keys);
      return (
        lists.some((list) => list.length === 0) || new Set(lists.flat()).size < lists.flat().length
      );
    });
    expect(unsound.map(({ title }) => title)).toEqual([]);
  });
  fc.assert(property, { seed: 6, numRuns: 100 });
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
