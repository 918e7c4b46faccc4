/** The recipes in the manual, run as they are written there. */
import { afterAll, expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { csvParse } from "d3-dsv";
import { orrery, shell } from "./cli-shell.ts";
import { allowForBusyMachines, cleanUp, makeHome } from "./harness.ts";
import { testWith } from "./tools.ts";

allowForBusyMachines();
afterAll(cleanUp);

const PAGE = readFileSync(join(import.meta.dir, "../../docs/generators.md"), "utf8");
const SECTION = PAGE.split("\n## ").find((section) => section.startsWith("Recipes\n"));
const RECIPES = [...SECTION.matchAll(/^### (.*?)\n.*?```sh\n(.*?)```/gms)];

/** What each recipe must leave behind, by its heading. */
const CHECKS = {
  "Tonight's derelict on a virtual tabletop"({ read }) {
    const map = JSON.parse(read("wreck.uvtt"));
    for (const list of ["line_of_sight", "portals", "lights"]) expect(map[list]).not.toBeEmpty();
    expect(read("key.png").slice(1, 4)).toBe("PNG");
    expect(read("notes.txt")).toContain("Monsters");
  },
  "A town in Tiled"({ read }) {
    expect(read("town.tmx")).toMatch(/<map .*<tileset .*<objectgroup .*<\/map>/s);
  },
  "10,000 names in a spreadsheet"({ read }) {
    expect(new Set(csvParse(read("names.csv")).map(({ name }) => name)).size).toBe(10_000);
  },
  "An almanac for a campaign"({ lines, read }) {
    expect(lines.length).toBeGreaterThan(50);
    for (const line of lines) expect(line).toMatch(/^Day \d+: \S+ /);
    expect(read("zodiac.png").slice(1, 4)).toBe("PNG");
  },
  async "A seed with a graveyard next to your people's seat"({ lines }) {
    expect(lines).not.toBeEmpty();
    const { systems, lanes } = JSON.parse((await orrery(`galaxy --json --seed ${lines[0]}`)).out);
    const ends = lanes.map(({ from, to }) => [systems[from - 1], systems[to - 1]]);
    const fromSeat = ends.filter((pair) =>
      pair.some(({ kind, people }) => kind === "seat" && people === "qaari"),
    );
    expect(fromSeat.flat().map(({ kind }) => kind)).toContain("graveyard");
  },
  "A picture of each of several dungeons"({ cwd, read }) {
    expect(readdirSync(cwd)).toHaveLength(6);
    expect(read("dungeon-2-3.svg")).toContain("dungeon 3 of seed 2");
  },
  "One way down a mine"({ cwd, read }) {
    expect(readdirSync(cwd)).toHaveLength(9);
    expect(read("floor-9.svg")).toContain("Gothmog");
  },
};

test("every recipe has a check, and every check a recipe", () => {
  expect(RECIPES.map(([, title]) => title)).toEqual(Object.keys(CHECKS));
});

for (const [, title, script] of RECIPES) {
  (script.includes("jq ") ? testWith("jq") : test.concurrent)(title, async () => {
    const cwd = makeHome();
    const { lines, err, code } = await shell(`set -e\n${script}`, { cwd });
    expect({ err, code }).toEqual({ err: "", code: 0 });
    const read = (name) => readFileSync(join(cwd, name), "utf8");
    await CHECKS[title]({ cwd, read, lines });
  });
}
