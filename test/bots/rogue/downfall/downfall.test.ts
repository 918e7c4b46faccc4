/** A short slice of `scripts/soak downfall` and `scripts/soak king`. */
import { expect, test } from "bun:test";
import { edited } from "../games.ts";
import { PALADIN, playDownfall } from "./games.ts";

const SLOW = 60_000;

test(
  "the bot plays a game to its end without a fault, and is seldom refused",
  () => {
    const { ending, commands, refused, reloads } = playDownfall("1");
    expect(ending).toBe("died");
    expect(reloads).toBeGreaterThan(1);
    expect(refused).toBeLessThan(commands / 100);
  },
  SLOW,
);

test(
  "a strengthened one goes through a branch and the portal, and kills the King",
  () => {
    const pack = edited(PALADIN, [
      ["lvl.cfg", /levels +16/, "levels 2"],
      ["lvl.cfg", /(Warrens\s+levels) +3/, "$1 1"],
      ["lvl.cfg", /^conn +d +warrens[\s\S]*forge.*/m, "conn d warrens 1 1\nconn d labyrinth 1 1"],
      ["lvl.cfg", /^branch crypt[\s\S]*Daybreak/m, ""],
    ]);
    const branches = new Set();
    const watch = (_command, _events, view) => branches.add(view.branch);
    expect(playDownfall("1", { pack, style: "thorough", watch }).ending).toBe("won");
    expect([...branches].sort()).toEqual(["Dungeon", "Labyrinth", "Warrens", "town"]);
  },
  SLOW,
);
