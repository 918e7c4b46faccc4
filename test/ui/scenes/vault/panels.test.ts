import { describe, expect, test } from "bun:test";
import { DOOM, DOWNFALL } from "../../../../src/content/packs/packs.ts";
import { Dice } from "../../../../src/core/dice.ts";
import { packOf, VAULT } from "../../../../src/game/vault/vault.ts";
import { TONES } from "../../../../src/terminal/palette-none.ts";
import { removeColour } from "../../../../src/ui/display/no-colour.ts";
import { DOWNFALL_KEYS } from "../../../../src/ui/scenes/vault/downfall-keys.ts";
import { vault } from "../../../game/vault/fixture.ts";
import { staged } from "./stage.ts";

/** Doom's creatures and items, with the other game's keys and screen. */
const INIT = `${DOOM.files["init.cfg"]}\nkeys downfall\nscreen panels\n`;
const MIXED = { ...DOOM, files: { ...DOOM.files, "init.cfg": INIT } };

function inCave(row) {
  const wall = "*".repeat(row.length + 2);
  const v = vault([wall, `*${row}*`, wall], { rules: packOf(DOWNFALL).rules });
  v.state.pack = MIXED;
  return { v, ...staged(v) };
}

function inTown(seed = "3") {
  const state = VAULT.begin({ pack: DOWNFALL, seed, name: "Wren" });
  return { state, ...staged({ state, play: (command) => VAULT.play(state, command) }) };
}

/** In the town, with a neighbour two steps to the east. */
function inCompany() {
  const { state } = inTown();
  Object.assign(state.floor.creatures[0], { x: state.hero.x + 2, y: state.hero.y });
  return { state, ...staged({ state, play: (command) => VAULT.play(state, command) }) };
}

function clickOn({ draw, stage }, text, size = []) {
  const rows = draw(...size).rows();
  const y = rows.findIndex((row) => row.includes(text));
  stage.point({ type: "mouse", gesture: "click", x: rows[y].indexOf(text), y });
}

describe("a screen of panels", () => {
  test("has every figure, the inventory by type, messages and the map at 80x24", () => {
    const figures = ["Wren", "Level 1", "Hit points", "MP", "XP", "Damage", "Accuracy", "Evasion"];
    const rest = ["Armour class", "Town level 1", "WEAPONS", "POTIONS", "Hollow King", "@"];
    const screen = inTown().screen();
    expect([...figures, ...rest].filter((text) => !screen.includes(text))).toEqual([]);
  });

  test("gives experience over what the next level still needs", () => {
    const { state } = inTown();
    state.hero.xp = 7;
    const { nextXp } = VAULT.viewOf(state).hero;
    expect(staged({ state }).screen()).toMatch(new RegExp(`XP [ ━─]+ 7/\\+${nextXp - 7} `));
  });

  test("lists keys only for what the pack has", () => {
    const helpOf = (game) => {
      game.press("?");
      return game.screen(120, 60);
    };
    const lacking = ["Zap a wand", "Put a ring on", "Eat", "nearest traps", "Search beside"];
    const [downfall, mixed] = [helpOf(inTown()), helpOf(inCave("@."))];
    expect(downfall).toContain("Quaff a potion");
    expect(lacking.filter((help) => downfall.includes(help))).toEqual([]);
    expect(lacking.filter((help) => mixed.includes(help))).toEqual(lacking);
  });

  test("draws people as it draws you, and without colour reverses you alone", () => {
    const screen = inCompany().draw();
    const y = screen.rows().findIndex((row) => row.includes("@·@"));
    const x = screen.rows()[y].indexOf("@·@");
    removeColour(screen.cells, false);
    const grounds = [x, x + 2].map((column) => screen.backgroundAt(column, y));
    expect(grounds).toEqual([TONES.reversed, TONES.ground]);
  });

  test("explains each symbol as the map draws it", () => {
    const game = inTown();
    game.press("/");
    const symbols = ["$ gold", "≈ lava", "( projectile", "@ watchman"];
    expect(symbols.filter((text) => !game.screen(120, 40).includes(text))).toEqual([]);
  });

  test("never marks somebody peaceful to be shot", () => {
    const game = inCompany();
    game.press("Z", "b", "enter");
    expect(game.screen()).toContain("Cast which way?");
    expect(game.state.turn).toBe(0);
  });

  test("marks a sound", () => {
    const v = vault(["*******", "*@=...*", "*******"], { rules: packOf(DOWNFALL).rules });
    v.state.sounds.push({ x: 3, y: 1, direction: "east", noise: "steps", turn: v.state.turn });
    expect(staged(v).screen()).toContain("@+!!");
  });

  test("answers a click on an item, and on a spell", () => {
    const game = inTown();
    clickOn(game, "knife");
    expect(game.screen()).toContain("Put away");
    game.press("esc");
    clickOn(game, "teleport", [120, 40]);
    expect(game.said()).toContain("You cast teleport.");
  });
});

describe("Downfall's keys", () => {
  test("move and rest on the keypad, and save on s", () => {
    const { v, press, calls } = inCave("@...");
    press("6", "l", "5", "s");
    expect([v.hero.x, v.state.turn, calls]).toEqual([3, 3, ["quit"]]);
  });

  test("swing a lone door at once, and ask which of two", () => {
    const { v, press } = inCave("=@=");
    press("o", "l");
    expect(v.floor.rows[1]).toBe("*=.'*");
    press("c");
    expect(v.floor.rows[1]).toBe("*=.=*");
  });

  test("go into lava only when told to, and never by a key that moves", () => {
    const { v, press, click, screen } = inCave("@~.");
    press("l", "l", "y", "enter");
    expect(v.hero.x).toBe(1);
    click(1);
    expect(screen()).toContain("INTO THE LAVA?");
    press("w");
    expect(v.hero.x).toBe(2);
  });

  test("go to the stairs that lead the way that is asked for", () => {
    const { v, press } = inCave("<@...>");
    press(">");
    expect(v.hero.x).toBe(6);
  });

  test("cast by letter, aim what needs it, and say what can't be paid for", () => {
    const { state, press, said } = inTown();
    state.hero.magic = 8;
    press("Z", "b", "l", "Z", "g");
    expect(said()).toContain("You cast magic missile.");
    expect(said()).toMatch(/You need \d+ mp for protection\./);
  });

  test("give an item another letter", () => {
    const { state, press } = inTown();
    const { kind } = state.hero.inventory.find(({ letter }) => letter === "a");
    press("=", "a", "z");
    expect(state.hero.inventory.find(({ letter }) => letter === "z").kind).toBe(kind);
  });

  test("can be struck at random", () => {
    const { state, press, draw } = inTown("8");
    const dice = Dice.at("8", "keys");
    const keys = Object.values(DOWNFALL_KEYS).flatMap((binding) => binding.keys);
    const harmless = [...keys.filter((key) => !"sQ".includes(key)), "esc", "esc", "enter"];
    for (let count = 0; count < 300; count++) {
      press(dice.pick(harmless));
      if (count % 10 === 0) draw();
    }
    expect(state.turn).toBeGreaterThan(10);
  });
});

test("firing by habit stops with the last missile, and throws no gear", () => {
  const { state, press, said } = inTown();
  const gear = () => state.hero.inventory.filter(({ kind }) => !kind.startsWith("projectile"));
  const before = structuredClone(gear());
  for (let shot = 0; shot < 12; shot++) press("f", "enter", "left");
  expect(said()).toContain("You have nothing to fire.");
  expect(gear()).toEqual(before);
});
