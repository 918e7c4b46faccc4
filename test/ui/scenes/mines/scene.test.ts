import { describe, expect, test } from "bun:test";
import { lineText } from "../../../../src/core/spans.ts";
import { Surface } from "../../../../src/core/surface.ts";
import { MINES } from "../../../../src/game/mines/mines.ts";
import { DEFAULT_SETTINGS } from "../../../../src/store/settings/settings.ts";
import { projectMine } from "../../../../src/ui/scenes/mines/projector.ts";
import { MineScene } from "../../../../src/ui/scenes/mines/scene.ts";
import { Stage } from "../../../../src/ui/stage.ts";
import { Dig, holding, VETERAN } from "../../../game/mines/fixture.ts";

const hall = (row) => `${"#".repeat(row.length + 2)}\n#${row}#`;

/** A drawn floor on a real stage. Trips arrive at once, unless told not to. */
function below(picture, hero = {}, settings = {}) {
  const dig = new Dig(picture, hero);
  const stage = new Stage({ ...DEFAULT_SETTINGS, reducedMotion: true, ...settings });
  const [calls, messages] = [[], []];
  const descent = {
    state: dig.state,
    messages,
    play: (command) => dig.game.play(dig.state, command),
    quit: () => calls.push("quit"),
    end: () => calls.push("end"),
  };
  stage.push(new MineScene(stage, descent));
  const rows = () => {
    const screen = Surface.blank(80, 24);
    stage.draw(screen);
    return screen.rows();
  };
  const send = (name, isRepeat) =>
    stage.press({ type: "key", name, code: name, text: "", phase: "press" }, isRepeat);
  return {
    state: dig.state,
    stage,
    calls,
    rows,
    screen: () => rows().join("\n"),
    said: () => messages.map(({ line }) => lineText(line)).join(" "),
    top: () => stage.scenes.at(-1),
    press(...keys) {
      for (const key of keys) send(key, false);
    },
    hold(key, times) {
      for (let time = 0; time < times; time++) send(key, time > 0);
    },
    /** Clicks so many columns to the right of your `&`. */
    click(columns) {
      const y = rows().findIndex((row) => row.includes("&"));
      stage.point({ type: "mouse", gesture: "click", x: rows()[y].indexOf("&") + columns, y });
    },
  };
}

describe("the screen", () => {
  test("has every field of the info bar, and two characters to a cell", () => {
    const game = below(hall("@.!.P.3"));
    expect(game.rows()[0].trim()).toBe(
      "Lvl 1 │ HP 10/10 │ XP 000 (030 for lvl 2) │ !01 │ *00 │ 000 │ M 00/40/120",
    );
    expect(game.screen()).toMatch(/&\/..! ..P0..M~/);
    game.press("space");
    expect(game.screen()).toMatch(/&\/..! ..P0M3/);
  });

  test("has room for the date in a daily mine's name", () => {
    const game = below(hall("@."));
    game.state.mine.name = "Slatewater Level 2026-12-31";
    game.press("space");
    const screen = Surface.blank(120, 40);
    game.stage.draw(screen);
    expect(screen.rows().join("\n")).toContain("2026-12-31");
  });

  test("says how to move at 80 columns", () => {
    expect(below(hall("@.")).rows().at(-1)).toContain("←↑↓→ move");
  });

  test("keeps the whole bar at 80 columns late in a game", () => {
    const game = below(hall("@."), {
      level: 12,
      health: 823,
      xp: 14500,
      mushrooms: 120,
      mood: 300,
    });
    expect(game.rows()[0]).toMatch(/Lvl 12.*XP 14500 \(\d+ for lvl 13\).*M 300\/40\/120$/);
  });

  test.each([{ ascii: true }, { colours: "none" }])("spells out walls with %o", (settings) => {
    expect(below(hall("@."), {}, settings).screen()).toContain("##&/");
  });

  test("points to your potion as your health falls to half", () => {
    const game = below(hall("@1"), { health: 6 });
    game.press("space");
    expect(game.said().match(/You are badly hurt\. d drinks a potion\./g)).toHaveLength(1);
  });

  test("reads its help out in whole sentences, and one entry at a time", () => {
    const game = below(hall("@."));
    game.press("f3");
    expect(game.top().narrate().items[1]).toStartWith("Sword. Walk straight at a demon.");
    game.press("f2");
    expect(game.top().narrate().items).toContainEqual(expect.stringMatching(/^\S* ?a door$/));
  });

  test("tells a screen reader of four ways, and of demons without their glyphs", () => {
    const { status, items } = below(hall("@..2")).top().narrate();
    expect(status).toContain("Wielding training sword, damage 1-3");
    expect(status.join(" ")).not.toMatch(/north-?east/i);
    expect(items[0]).toBe("imp, 3 east, waking");
  });
});

describe("keys", () => {
  test("a wall, a wrong key, a refusal and every page cost no round", () => {
    const game = below(hall("@."));
    game.press("k", "K", "y", "z", "2", "d", "r", "e", "i", "i", "f2", "f3");
    expect(game.top().title).toBe("Footwork");
    game.press("f3");
    expect(game.top().title).toBe("In a mine");
    expect(game.state.round).toBe(0);
  });

  test("digits choose weapons and move nobody", () => {
    const game = below(hall(".@."), { weapons: { sword: 0, warhammer: 1 } });
    game.press("4");
    expect(game.state.hero).toMatchObject({ x: 2, wielded: "warhammer" });
  });

  test("a held key stops when a demon wakes", () => {
    const game = below(hall("@.+.......2"));
    game.hold("l", 9);
    expect(game.state.round).toBe(2);
  });

  test.each([
    ["a held key", (game) => game.hold("l", 9)],
    ["a run", (game) => game.press("L")],
  ])("%s stops short of a stair", (_, go) => {
    const game = below(hall("@...>"));
    go(game);
    expect([game.state.hero.x, game.state.path]).toEqual([4, ""]);
    expect(game.said()).not.toContain("airlock");
  });

  test.each([6, 7])("a click on either half of a cell goes there (%d)", (columns) => {
    const game = below(hall("@......"));
    game.click(columns);
    expect(game.state.hero.x).toBe(4);
  });

  test("a click on a demon beside you hits it", () => {
    const game = below(hall("@1."), { ...VETERAN, ...holding("sword", 5) });
    game.click(3);
    expect(game.state.kills).toBe(1);
  });

  test("the menu has the guide, for a keyboard without function keys", () => {
    const game = below(hall("@."));
    game.press("esc", "h");
    expect(game.top().title).toBe("What you see");
  });

  test("the menu saves and closes, and asks before giving up", () => {
    const game = below(hall("@."));
    game.press("esc", "Q", "esc", "up", "enter");
    expect([game.calls, game.state.ending]).toEqual([["quit"], null]);
    game.press("y");
    expect(game.top().title).toBe("You have given up");
  });
});

describe("combos", () => {
  test.each([
    ["sword", hall("@.......9"), "lllll", "Sword charge #3!"],
    ["axe", hall("1@1"), "l", "Axe whirl #2!"],
    ["spear", hall("@111."), "l", "Spear charge #4!"],
    ["warhammer", hall("@9........."), "l", "Warhammer charge #7!"],
  ])(
    "the %s's is announced, and its animation holds nothing up",
    (weapon, picture, keys, label) => {
      const game = below(picture, { health: 200, ...holding(weapon, 5) }, { reducedMotion: false });
      game.press(...keys);
      for (let blow = 0; blow < 6 && !game.said().includes("#"); blow++) game.press("l");
      expect(game.said()).toContain(label);
      expect(game.rows().slice(0, 12).join("\n")).toContain(label);
      const { round } = game.state;
      game.press("space");
      expect(game.state.round).toBe(round + 1);
      for (let tick = 0; tick < 60; tick++) game.stage.tick();
      expect(game.stage.isMoving()).toBe(false);
    },
  );

  test("a hammer's counts no cells when the demon has its back to the rock", () => {
    const game = below(hall("@9"), { health: 200, ...holding("warhammer", 5) });
    for (let blow = 0; blow < 6 && !game.said().includes("knocked"); blow++) game.press("l");
    expect(game.said()).toMatch(
      /Warhammer slam! The balrog captain hits the rock, and is knocked out/,
    );
    expect(game.said()).not.toContain("#");
  });
});

describe("a crowded round", () => {
  test("tells a long combo and the levels that it gains in a sentence each", () => {
    const game = below(hall("@1111111."), holding("spear", 5));
    game.press("l");
    expect(game.said()).toMatch(
      /Spear charge #64! Blows of (\d+, ){6}\d+ kill 7 demons: \+381 XP\./,
    );
    expect(game.said().match(/Level \d+!|#\d+/g)).toEqual(["#64", "Level 4!"]);
  });

  test("counts the demons' meals", () => {
    const game = below(hall("2*..@..*2"));
    game.state.visits[""].demons[0].health = 1;
    game.press("space");
    expect(game.said()).toContain("2 demons eat mushrooms: 1 heals.");
  });

  test("adds up your wounds", () => {
    const game = below("#####\n##1##\n#1@1#", VETERAN);
    game.press("space");
    const [, total, ...wounds] = game
      .said()
      .match(/3 demons hit you for (\d+) \((\d) \+ (\d) \+ (\d)\)/)
      .map(Number);
    expect([total, wounds[0] + wounds[1] + wounds[2]]).toEqual([
      366 - game.state.hero.health,
      total,
    ]);
  });
});

describe("the end", () => {
  test("last words stay up through the keys of the fight", () => {
    const game = below(hall("@9"));
    game.press("space", "l", "space", "d");
    expect(game.top().narrate().status[0]).toBe(`“${game.state.ending.lastWords}”`);
    expect(game.calls).toEqual([]);
    game.press("enter");
    expect(game.calls).toEqual(["end"]);
  });

  test("the winning blow is seen before the panel", () => {
    const hero = { ...VETERAN, ...holding("spear", 5) };
    const game = below(hall("@111E"), hero, { reducedMotion: false });
    game.press("l");
    expect(game.top().title).toBe("In a mine");
    for (let tick = 0; tick < 60; tick++) game.stage.tick();
    expect(game.stage.scenes.map(({ title }) => title)).toEqual(["In a mine", "The mine is clean"]);
  });
});

test("a recording's events needn't fit its view", () => {
  const view = MINES.viewOf(new Dig(hall("@.")).state);
  const projector = projectMine(view, DEFAULT_SETTINGS);
  const [far, near] = [
    { x: 399, y: 399 },
    { x: 0, y: 0 },
  ];
  const demon = { ...far, id: 1, level: 10 };
  const events = [
    { type: "swordCharge", charge: 399, from: near, at: far },
    { type: "whirlwind", multiplier: 2, from: far, at: far },
    { type: "pushed", demon, to: near, cells: 399 },
    { type: "demonAte", demon, meal: "grew", healed: 0 },
    { type: "killed", demon, xp: 1, multiplier: 1 },
  ];
  projector.show(view, Array.from({ length: 400 }, () => events).flat());
  const screen = Surface.blank(80, 22);
  for (let tick = 0; tick < 60; tick++) {
    if (tick % 20 === 0) projector.draw(screen);
    projector.tick();
  }
  expect(projector.isMoving()).toBe(false);
  expect(screen.rows().join("\n")).toContain("&/");
});

test("a game that is resumed says where you are, and a new one doesn't", () => {
  const game = below(hall("@.."));
  game.press("right");
  expect(game.said()).not.toContain("Welcome back");
  game.stage.replace(new MineScene(game.stage, { state: game.state, messages: [] }));
  expect(game.screen()).toContain(`Welcome back to ${game.state.mine.name}, floor 1.`);
});
