import { describe, expect, test } from "bun:test";
import { damageOf } from "../../../src/game/mines/damage.ts";
import { ofType } from "../events.ts";
import { Dig, holding, overSeeds, VETERAN } from "./fixture.ts";

const veteranWith = (weapon, quality = 5) => ({ ...VETERAN, ...holding(weapon, quality) });

describe("the sword", () => {
  const HALL = "#\n#.......#\n#@......#";

  test("gathers charge in a line, and loses it by turning or waiting", () => {
    const chargeAfter = (keys) => {
      const dig = new Dig(HALL);
      dig.press(keys);
      return dig.hero.charge;
    };
    expect(["l", "lll", "lllk", "lll.", "lllj"].map(chargeAfter)).toEqual([0, 2, 0, 0, 2]);
  });

  test("spends it on one blow, whose sum adds up, vorpal and frenzy included", () => {
    const dig = new Dig("#\n#@......E#", { ...veteranWith("sword"), mood: 60 });
    dig.press("lll");
    const [charge, struck] = dig.press("l");
    expect(charge).toMatchObject({ type: "swordCharge", charge: 2 });
    expect(struck.blow).toMatchObject({ quality: 30, charge: 40, temper: 20 });
    expect(struck.damage).toBe(91 + struck.blow.roll);
    expect(dig.hero.charge).toBe(0);
  });

  test("has none for a blow to one side", () => {
    const dig = new Dig("#\n#@.1#", { charge: 4, heading: { x: 0, y: 1 } });
    dig.state.hero.x++;
    expect(dig.press("l")[0]).toMatchObject({ type: "struck", blow: { charge: 0 } });
  });
});

describe("the axe", () => {
  const RING = "#####\n#1.1#\n#.@2#\n#.1.#";

  test("whirls on from a kill, doubling damage and XP with each neighbour", () => {
    const events = new Dig(RING, veteranWith("axe")).press("l");
    expect(
      ofType(events, "whirlwind").map(({ multiplier, at }) => [multiplier, at.x, at.y]),
    ).toEqual([
      [2, 2, 3],
      [4, 1, 1],
      [8, 3, 1],
    ]);
    expect(ofType(events, "killed").map(({ xp }) => xp)).toEqual([7, 6, 12, 24]);
    const last = ofType(events, "struck").at(-1);
    expect(last.damage).toBe((31 + last.blow.roll) * 8);
  });

  test("doesn't whirl without a kill", () => {
    expect(ofType(new Dig(RING, holding("axe", 0)).press("l"), "struck")).toHaveLength(1);
  });
});

test("the spear runs through a file, until something stands", () => {
  const dig = new Dig("#\n#@121E1#", veteranWith("spear", 0));
  dig.state.hero.mood = 40;
  dig.state.visits[""].demons.find(({ level }) => level === 10).health = 9999;
  const events = dig.press("l");
  expect(ofType(events, "spearCharge").map(({ multiplier }) => multiplier)).toEqual([2, 4, 8]);
  expect([dig.hero.x, dig.view.round, dig.view.kills]).toEqual([4, 1, 3]);
});

describe("the warhammer", () => {
  /** The first game in which a blow of a steel one pushes. */
  function pushIn(row) {
    const games = overSeeds(20, (setup) => {
      const dig = new Dig(`#\n${row}`, { health: 999, ...holding("warhammer", 2) }, setup);
      return { dig, events: dig.press("l") };
    });
    return games.find(({ events }) => ofType(events, "pushed").length > 0);
  }

  test("pushes by its quality, and you follow a step", () => {
    const { dig, events } = pushIn("#@4.....#");
    expect(ofType(events, "pushed")).toMatchObject([{ cells: 4, to: { x: 6 } }]);
    expect([ofType(events, "knocked"), dig.hero.x]).toEqual([[], 2]);
  });

  test("knocks a demon out against a wall", () => {
    const { dig, events } = pushIn("#@4#");
    expect(ofType(events, "knocked")).toMatchObject([{ rounds: 3, against: "wall" }]);
    expect(ofType([...events, ...dig.press("..")], "wounded")).toEqual([]);
    expect(ofType(dig.press("."), "wounded")).toHaveLength(1);
  });

  test("knocks out both in a collision, and breaks a door", () => {
    expect(ofType(pushIn("#@4.3#").events, "knocked").map(({ demon }) => demon.level)).toEqual([
      4, 3,
    ]);
    expect(pushIn("#@4.+.#").dig.row(1)).toBe("#.@4'.#");
  });

  test("pushes as often as its weight against the demon's level", () => {
    const swing = (setup) => new Dig("#\n#@6.#", holding("warhammer", 0), setup).press("l");
    expect(ofType(overSeeds(200, swing).flat(), "pushed").length / 200).toBeCloseTo(2 / 8, 1);
  });
});

test("a heavy weapon is fuzzy just after a wound, unless you are frenzied", () => {
  const afterWound = (weapon, mood) => {
    const dig = new Dig("#\n#@9#", { ...veteranWith(weapon, 0), mood });
    dig.press(".");
    return [damageOf(dig.hero).die, dig.press("l")[0].blow.isFuzzy];
  };
  for (const weapon of ["axe", "warhammer"]) expect(afterWound(weapon, 0)).toEqual([5, true]);
  for (const weapon of ["sword", "spear"]) expect(afterWound(weapon, 0)).toEqual([10, false]);
  expect(afterWound("axe", 40)).toEqual([10, false]);
});

describe("mood", () => {
  const moodAfter = (row, keys, hero) => {
    const dig = new Dig(`#\n${row}`, { ...veteranWith("sword"), mood: 50, mushrooms: 3, ...hero });
    dig.press(keys);
    return dig.hero.mood - 50;
  };

  test("rises with wounds and kills, and faster as you weaken", () => {
    const healths = [366, 200, 100];
    expect(healths.map((health) => moodAfter("#@1#", ".", { health }))).toEqual([5, 10, 20]);
    expect(healths.map((health) => moodAfter("#@1#", "l", { health }))).toEqual([10, 20, 40]);
  });

  test("falls with time, rest and potions", () => {
    const falls = [".", "e", "r", "d", ".".repeat(60)];
    expect(falls.map((keys) => moodAfter("#@#", keys, { health: 300 }))).toEqual([
      -1, -2, -6, -40, -50,
    ]);
  });

  test("tells of each change of temper; the berserk can rest but not drink", () => {
    const dig = new Dig("#\n#@1#", { ...veteranWith("sword"), health: 300, mood: 110 });
    expect(ofType(dig.press("l"), "temperChanged")).toMatchObject([{ to: "berserk" }]);
    expect(dig.press("d")).toEqual([{ type: "refused", reason: "berserk" }]);
    expect(ofType(dig.press("e"), "temperChanged")).toMatchObject([{ to: "frenzied" }]);
  });
});

describe("the end", () => {
  test.each([
    ["spear", "#\n#@11E1#"],
    ["axe", "#####\n#1@1#\n#E11#"],
  ])("a combo of the %s that kills the boss wins at once", (weapon, picture) => {
    const dig = new Dig(picture, { ...veteranWith(weapon), mood: 40 });
    const events = dig.press("l");
    expect(ofType(events, "killed").at(-1).multiplier).toBeGreaterThan(1);
    expect(events.at(-1)).toEqual({ type: "won" });
    expect(dig.view.demons).toHaveLength(1);
    expect(dig.game.resultOf(dig.state)).toMatchObject({ ending: "won", score: 999_999 });
  });

  test("the dead score their XP, have last words, and do no more", () => {
    const dig = new Dig("#\n#@9#", { xp: 12 });
    expect(dig.game.resultOf(dig.state)).toBeUndefined();
    const { lastWords } = dig.press(".").at(-1);
    expect(dig.view.ending).toEqual({ type: "died", killer: 9, lastWords });
    expect(dig.press("l.d")).toEqual([]);
    expect(dig.game.resultOf(dig.state)).toEqual({
      ending: "died",
      score: 12,
      turns: 1,
      depth: 1,
      level: 1,
      killer: "a balrog captain",
    });
    const said = overSeeds(
      40,
      (setup) => new Dig("#\n#@9#", {}, setup).press(".").at(-1).lastWords,
    );
    expect(new Set(said).size).toBeGreaterThan(12);
  });

  test("you can give up", () => {
    const dig = new Dig("#\n#@9#");
    expect(dig.press("Q")).toEqual([{ type: "gaveUp" }]);
    expect(dig.game.resultOf(dig.state)).toMatchObject({ ending: "gaveUp", turns: 0 });
  });
});
