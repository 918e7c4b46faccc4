import { describe, expect, test } from "bun:test";
import { COLOURS } from "../../../src/content/packs/colours.ts";
import { isWayCode } from "../../../src/content/vault/terrain.ts";
import { FOUR_WAYS, plus, samePoint } from "../../../src/core/geometry.ts";
import { DistanceMap } from "../../../src/core/paths.ts";
import { codeAt } from "../../../src/game/vault/ground.ts";
import { packOf, VAULT } from "../../../src/game/vault/vault.ts";
import { faultText } from "../../../src/world/pack/grammar/faults.ts";
import { readPack } from "../../../src/world/pack/read.ts";
import { ofType } from "../events.ts";
import { MIXED } from "./mixed-pack.ts";

const MOST_STEPS = 1500;

/** A player who knows the map, and uses nothing but commands. */
function player(seed, name = "Quasi") {
  const state = VAULT.begin({ pack: MIXED, seed: String(seed), name });
  const play = (command) => VAULT.play(state, command);
  const stairTo = (branch, depth) =>
    state.floor.stairs.find(({ up, down }) =>
      [up, down].some((end) => end?.branch === branch && end.depth === depth),
    );

  function stepTo(target) {
    const { floor, hero } = state;
    const isSecret = (cell) => floor.secrets.some((secret) => samePoint(secret, cell));
    const isOpen = (x, y) => isWayCode(codeAt(floor.rows, { x, y })) || isSecret({ x, y });
    const steps = new DistanceMap(floor, target, { ways: FOUR_WAYS, isOpen });
    const step = FOUR_WAYS.find((way) => steps.at(plus(hero, way)) < steps.at(hero));
    play(isSecret(plus(hero, step)) ? { type: "search" } : { type: "step", step });
  }

  function approach(target) {
    for (let left = MOST_STEPS; left > 0 && !state.ending; left--) {
      if (samePoint(state.hero, target)) return;
      stepTo({ x: target.x, y: target.y });
    }
  }

  function go(branch, depth, type = "descend") {
    approach(stairTo(branch, depth));
    return ofType(play({ type }), "arrived")[0];
  }

  return { state, play, stairTo, approach, go, view: () => VAULT.viewOf(state) };
}

describe("a pack that mixes both games' rules", () => {
  test.each([1, 2, 3])("is played to a win, with seed %d", (seed) => {
    const { state, play, go, approach } = player(seed);
    go("tower", 1);
    go("tower", 2);
    go("crypt", 1);
    expect(play({ type: "cast", spell: "a" })[1]).toMatchObject({ condition: "shielded" });
    approach(state.floor.creatures.find(({ kind }) => kind === "Clapper"));
    expect(VAULT.resultOf(state)).toMatchObject({ ending: "won" });
    expect(state.hero.food).toBe(1300 - state.turn);
    expect(state.kept).toHaveLength(3);
    expect(JSON.parse(JSON.stringify(state))).toEqual(state);
  });

  test("tells the screen what it chose, and names its hero", () => {
    const view = player(1).view();
    expect(view).toMatchObject({ keys: "rogue", screen: "panels", hero: { name: "Quasi" } });
    expect(view.spells.map(({ name }) => name)).toEqual(["hush", "chime"]);
    expect(player(1, " ").view().hero.name).toBe("ringer");
  });

  test("rolls each weapon's stats", () => {
    const mallets = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => player(seed).state.hero.inventory[0]);
    expect(new Set(mallets.map(({ damagePlus }) => damagePlus))).toEqual(new Set([2, 3, 4]));
  });

  test("joins its branches by stairs of their colours, which can be climbed without a prize", () => {
    const { state, play, go, stairTo, view } = player(1);
    play({ type: "cast", spell: "c" });
    const { x, y } = stairTo("tower", 1);
    expect(view().stairs).toContainEqual(
      expect.objectContaining({ x, y, glyph: ">", colour: COLOURS.red, branch: "Bell Tower" }),
    );
    expect(go("tower", 1)).toMatchObject({ how: "down", branch: "Bell Tower", isNew: true });
    expect(samePoint(state.hero, stairTo("yard", 1))).toBe(true);
    expect(go("yard", 1, "ascend")).toMatchObject({ how: "up", isNew: false });
    expect(state.hero).toMatchObject({ x, y });
  });

  test("colours the floors and walls of a branch that asks, and of no other", () => {
    const { go, view } = player(1);
    const colours = () => [view().terrain.floor.colour, view().terrain.wall.colour];
    expect(colours()).toEqual([COLOURS.olive, COLOURS.tan]);
    go("tower", 1);
    const { floor, wall } = packOf(MIXED).terrain;
    expect(colours()).toEqual([floor.colour, wall.colour]);
  });

  test("has a portal that leaves you far from the way out, where no map helps", () => {
    const { state, play, go, stairTo, view } = player(1);
    expect(go("knot", 1, "ascend")).toMatchObject({ how: "portal", branch: "knot" });
    play({ type: "cast", spell: "c" });
    expect(samePoint(state.hero, stairTo("yard", 1))).toBe(false);
    expect(view().rows.join("").replaceAll("?", "").length).toBeLessThanOrEqual(13 * 13);
    expect(go("yard", 1)).toMatchObject({ how: "portal" });
    expect(view().stairs).toContainEqual(
      expect.objectContaining({ x: state.hero.x, y: state.hero.y, glyph: "∩", isPortal: true }),
    );
  });

  test("counts each branch as one deeper than the way into it", () => {
    expect(packOf(MIXED).branches.map(({ danger }) => danger)).toEqual([1, 2, 4, 2]);
  });

  test.each([
    ["init.cfg", "letter c", "letter a", '"chime" has the letter a too.'],
    ["init.cfg", "letter c", "letter 7", '"7" is not a letter.'],
    ["init.cfg", "on_cast magic_mapping", "", "A spell needs on_cast."],
    ["cre.cfg", "mp 10", "spells list chyme end", 'Did you mean "chime"?'],
    ["cre.cfg", "mp 10", "kit potion tea", "The hero's kit belongs in init.cfg."],
    ["cre.cfg", " foe ", " ", "There is no foe to win against."],
    ["cre.cfg", "traits mean", "depths 5 2", "Write depths 2 5."],
    ["item.cfg", "to_hit 1d3", "needs_launcher", "Nothing fires this."],
    ["lvl.cfg", "boss Clapper", "", '"Clapper" is a foe, but waits nowhere.'],
    ["lvl.cfg", "conn yard knot 1 1", "conn yard knot 1 1\n".repeat(8), 'level 1 of "yard".'],
    ["lvl.cfg", "lava 100%", "levels endless", "An endless branch has no last level for a boss."],
  ])("has a fault if, in %s, %p becomes %p", (file, from, to, fault) => {
    const files = { ...MIXED.files, [file]: MIXED.files[file].replace(from, to) };
    expect(readPack({ ...MIXED, files }).faults.map(faultText)).toEqual([
      expect.stringContaining(fault),
    ]);
  });
});
