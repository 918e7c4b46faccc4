import { describe, expect, test } from "bun:test";
import { DOOM } from "../../../../src/content/packs/packs.ts";
import { blueOf, redOf } from "../../../../src/core/colour.ts";
import { Dice } from "../../../../src/core/dice.ts";
import { Surface } from "../../../../src/core/surface.ts";
import { VAULT } from "../../../../src/game/vault/vault.ts";
import { DEFAULT_SETTINGS } from "../../../../src/store/settings/settings.ts";
import { VAULT_KEYS } from "../../../../src/ui/scenes/vault/keys.ts";
import { projectVault } from "../../../../src/ui/scenes/vault/projector.ts";
import { vault } from "../../../game/vault/fixture.ts";
import { staged } from "./stage.ts";

/** Without its blurb, a new game opens with nothing said. */
const INIT = DOOM.files["init.cfg"].replace(/^blurb.*$/gm, "");
const UNANNOUNCED = { ...DOOM, files: { ...DOOM.files, "init.cfg": INIT } };

function hall(row, options = {}, settings = {}) {
  const wall = "-".repeat(row.length + 2);
  const v = vault([wall, `|${row}|`, wall], options);
  /** The scene sees what has been given only once it opens. */
  return { v, open: () => staged(v, settings) };
}

function inHall(row, options, settings) {
  const { v, open } = hall(row, options, settings);
  return { v, ...open() };
}

function begun(seed) {
  const state = VAULT.begin({ pack: DOOM, seed, name: "Wren" });
  return { state, play: (command) => VAULT.play(state, command) };
}

describe("the screen", () => {
  test("says where you are when a game is resumed, and not when it is new", () => {
    const run = begun("1");
    expect(staged(run).screen()).not.toContain("Welcome back");
    run.play({ type: "rest" });
    expect(staged(run).screen()).toMatch(/Welcome back to .*Doom, level 1\./);
  });

  test("has a whole level, cell for cell, over the status line at 80x24", () => {
    const game = begun("1");
    game.state.floor.chart = [...game.state.floor.rows];
    game.state.pack = UNANNOUNCED;
    const rows = staged(game).draw().rows();
    const walls = (row) =>
      row
        .replace(/[┬┴]/g, "-")
        .replace(/[^-|#+]/g, " ")
        .trimEnd();
    expect(rows.slice(0, 22).map(walls)).toEqual(game.state.floor.rows.map(walls));
    expect(rows[22]).toBe("Level: 1  Gold: 0  Hp: 12(12)  Str: 16(16)  Arm: 4  Exp: 1/0");
  });

  test("adds sums, sights and the pack at 120x40", () => {
    const screen = inHall("@..B").screen(120, 40);
    expect(screen).toMatch(/Damage +2d4\+1 \+1 = 2d4\+2/);
    expect(screen).toMatch(/B bat +asleep 3 →/);
    expect(screen).toMatch(/c \) \+1,\+1 mace +in hand/);
  });

  test("is warm in sight, and cold in memory", () => {
    const game = inHall(`@${".".repeat(24)}`, { dark: true });
    game.press("L");
    const screen = game.draw();
    const y = screen.rows().findIndex((row) => row.includes("@"));
    const warmth = (back) => {
      const colour = screen.backgroundAt(screen.rows()[y].indexOf("@") - back, y);
      return redOf(colour) - blueOf(colour);
    };
    expect(warmth(1)).toBeGreaterThan(40);
    expect(warmth(20)).toBeLessThan(0);
  });

  test("keeps messages off you at the top of the map", () => {
    const game = begun("1");
    Object.assign(game.state.hero, { x: 5, y: 1 });
    const rows = staged(game).draw().rows();
    expect(rows[1]).toContain("@");
    expect(rows[20]).toContain("Amulet");
  });

  test("is the same in a recording", () => {
    const { v, open } = hall("@.*.B", { things: { "*": { kind: "gold/gold", count: 9 } } });
    v.state.pack = UNANNOUNCED;
    const projector = projectVault(v.view, { ...DEFAULT_SETTINGS, reducedMotion: true });
    const play = (command) => {
      const events = v.play(command);
      projector.show(v.view, events);
      return events;
    };
    const game = staged({ state: v.state, play });
    game.press("l", "l");
    const screen = Surface.blank(120, 39);
    projector.draw(screen);
    expect(screen.rows()).toEqual(game.draw(120, 40).rows().slice(0, 39));
    expect(open().screen()).toContain("Gold: 9");
  });
});

describe("moving", () => {
  test("a count repeats the next key only, and esc forgets it", () => {
    const game = inHall("@........");
    game.press("1", "2");
    expect(game.screen()).toContain("Count: 12");
    game.press("s", "s");
    expect(game.v.state.turn).toBe(13);
    game.press("5", "esc", "l", "3", "l", "a");
    expect(game.v.hero.x).toBe(8);
  });

  test("shift runs to the wall, ctrl stops beside things, and m leaves them lying", () => {
    const game = inHall("@....!...", { things: { "!": "potion/healing" } });
    game.press("ctrl+l");
    expect(game.v.hero.x).toBe(5);
    game.press("m", "l", "L");
    expect(game.v.hero.x).toBe(9);
    expect(game.v.floor.things).toHaveLength(1);
  });

  test("a held key stops when a monster comes into sight", () => {
    const game = inHall("@....Y", { dark: true });
    game.hold("l", 12);
    expect(game.v.hero.x).toBe(5);
    expect(game.v.state.turn).toBe(4);
  });

  test("a held key stops when you are hurt", () => {
    const game = inHall("@H", { awake: true });
    Object.assign(game.v.hero, { health: 500, fullHealth: 500 });
    game.hold(".", 60);
    expect(game.said().match(/you for \d/g)).toHaveLength(1);
  });

  test("> goes to the stairs, and then takes them; a click travels", () => {
    const game = inHall("@...%");
    game.click(2);
    expect(game.v.hero.x).toBe(3);
    game.press(">");
    expect(game.v.view.depth).toBe(1);
    game.press(">");
    expect(game.v.view.depth).toBe(2);
  });
});

describe("fighting", () => {
  test("f fights on, and blows are told with their sums", () => {
    const game = inHall("@Z.");
    Object.assign(game.v.hero, { health: 500, fullHealth: 500 });
    game.press("f", "enter");
    expect(game.v.state.kills).toBe(1);
    const [, total, rolled] = game.said().match(/zombie for (\d+) \((\d+)\+1\+1\)/);
    expect(Number(total)).toBe(Number(rolled) + 2);
  });

  test("a throw marks the nearest monster in line, and tab the next", () => {
    const game = inHall("Y....@..I");
    game.press("t");
    expect(game.screen()).toContain("ice monster");
    game.press("tab", "enter", "e");
    expect(game.said()).toMatch(/arrow \w+ the yeti/);
  });

  test("a throw says why a monster that is out of line isn't marked", () => {
    const game = staged(vault(["------", "|@...|", "|...I|", "------"]));
    game.press("t");
    expect(game.screen()).toContain("No monster is in line");
  });

  test("an animation doesn't hold up the next key", () => {
    const { v, open } = hall("@..........", {}, { reducedMotion: false });
    const { letter } = v.give("stick/cold", { charges: 3 });
    const game = open();
    game.press("z", "l", letter);
    expect(game.stage.isMoving()).toBe(true);
    game.press("l");
    expect(v.hero.x).toBe(2);
  });
});

describe("items", () => {
  test("a prompt lists only what fits, and ignores other letters", () => {
    const { v, open } = hall("@.");
    const { letter } = v.give("potion/gain strength");
    const game = open();
    game.press("r");
    expect(game.said()).toContain("You have nothing to read.");
    game.press("q", "c");
    expect(game.screen()).toContain("QUAFF WHAT?");
    expect(game.screen()).not.toContain("mace");
    game.press(letter, "D");
    expect(v.hero.strength).toBe(17);
    expect(game.screen()).toContain("potion of gain strength");
  });

  test("rings go on and come off by hand", () => {
    const { v, open } = hall("@.");
    const [first, second] = [v.give("ring/stealth"), v.give("ring/searching")];
    const game = open();
    game.press("P", first.letter, "r", "P", second.letter);
    expect([first.slot, second.slot]).toEqual(["right", "left"]);
    game.press("R", "l");
    expect([first.slot, second.slot]).toEqual(["right", null]);
  });

  test("a kind can be called something", () => {
    const { v, open } = hall("@.");
    const { letter } = v.give("scroll/sleep");
    const game = open();
    game.press("c", letter, ..."bad", "enter", "i");
    expect(game.screen()).toContain('a scroll called "bad"');
  });

  test("identifying asks again when a game is resumed", () => {
    const { v, open } = hall("@.");
    const potion = v.give("potion/poison");
    v.play({ type: "read", letter: v.give("scroll/identify potion").letter });
    const game = open();
    game.settle();
    expect(game.screen()).toContain("IDENTIFY WHAT?");
    game.press(potion.letter);
    expect(game.said()).toContain("a potion of poison");
  });
});

test("--More-- holds the game for each row of messages, if it is asked for", () => {
  for (const more of [false, true]) {
    const { v, open } = hall("@..", {}, { more });
    const { letter } = v.give("potion/monster detection");
    const game = open();
    game.press("q", letter);
    expect(game.screen().includes("--More--")).toBe(more);
    game.press("l");
    expect(v.hero.x).toBe(more ? 1 : 2);
    game.press("space", "l");
    expect(v.hero.x).toBe(more ? 2 : 3);
  }
});

describe("the ends", () => {
  test("a tombstone names the killer, and outlasts the keys that fight", () => {
    const game = inHall("@T", { awake: true });
    for (let turn = 0; turn < 40; turn++) game.press(".");
    game.settle();
    game.press("l", "j", "f", "space");
    expect(game.screen()).toContain("killed by a troll");
    expect(game.calls).toEqual([]);
    game.press("enter");
    expect(game.calls).toEqual(["end"]);
  });

  test("a win is reckoned up", () => {
    const { v, open } = hall("@%");
    v.give("prize/Amulet of Yendor");
    const game = open();
    game.press("l", "<");
    expect(game.screen()).toMatch(/Amulet of Yendor +1,000/);
    expect(game.screen()).toMatch(new RegExp(`Score +${v.result.score.toLocaleString("en")}`));
  });

  test("a winner with a long name is told of in full", () => {
    const { v, open } = hall("@%");
    v.state.name = "Wren Featherstonehaugh of Argyll";
    v.give("prize/Amulet of Yendor");
    const game = open();
    game.press("l", "<");
    expect(game.screen()).toContain("sun.");
  });

  test("a tombstone counts in points where deeds are scored, however the game is won", () => {
    const { v, open } = hall("@.");
    const init = DOOM.files["init.cfg"].replace(/^score .*$/m, "score deeds");
    v.state.pack = { ...DOOM, files: { ...DOOM.files, "init.cfg": init } };
    v.hero.food = -v.pack.figures.starvesAfter;
    const game = open();
    game.press(".");
    expect(game.screen()).toContain("100 points");
  });

  test("S saves, and Q asks first", () => {
    const game = inHall("@.");
    game.press("S", "Q", "enter");
    expect([game.calls, game.v.result]).toEqual([["quit"], undefined]);
    game.press("Q", "y");
    expect(game.v.result.ending).toBe("gaveUp");
  });
});

test("random keys never break the screen or its words", () => {
  const keys = Object.values(VAULT_KEYS).flatMap((binding) => binding.keys[0]);
  const answers = [..."abcdefghijkl", "enter", "esc", "tab", "o", "o", ">"];
  for (const seed of ["1", "2"]) {
    const begin = begun(seed);
    Object.assign(begin.state.hero, { health: 400, fullHealth: 400 });
    const game = staged(begin, { reducedMotion: seed === "1" });
    const dice = Dice.at(seed, "keys");
    for (let press = 0; press < 500; press++) {
      const key = dice.pick(dice.pick([keys, answers]));
      const isPaused = game.stage.scenes.at(-1).title === "Paused";
      if (key !== "Q") game.press(isPaused ? "esc" : key);
      game.stage.tick();
      game.stage.scenes.at(-1).narrate?.();
      if (press % 10 === 0) expect(game.screen()).not.toMatch(/undefined|NaN|\[object/);
    }
    expect(begin.state.turn).toBeGreaterThan(20);
    expect(game.said()).not.toMatch(/undefined|NaN|\[object| {2}/);
  }
});
