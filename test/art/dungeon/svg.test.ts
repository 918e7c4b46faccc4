import { expect, test } from "bun:test";
import { DRAWINGS, LOCAL_DRAWINGS } from "../../../src/art/dungeon/drawings.ts";
import { pixelsOf } from "../../../src/art/dungeon/sprites.ts";
import { dungeonSvg } from "../../../src/art/dungeon/svg.ts";
import { ALL_ENVIRONMENTS } from "../../../src/content/dungeons.ts";
import { dungeonFrom } from "../../../src/world/dungeon/layout.ts";

function svg(rows, options = {}) {
  const dungeon = dungeonFrom(rows.join(""), rows.length);
  return dungeonSvg(dungeon, { caption: "here", isForPlayers: false, ...options });
}

test("every sprite is eight pixels square, in inks that exist", () => {
  for (const environment of ALL_ENVIRONMENTS) {
    for (const [name, drawing] of Object.entries({ ...DRAWINGS, ...LOCAL_DRAWINGS[environment] })) {
      const inked = pixelsOf(name, environment).map((row) => row.map((ink) => (ink ? "#" : ".")));
      expect(drawing).toMatch(/^(\S{8} ){7}\S{8}$/);
      expect(inked.map((row) => row.join("")).join(" ")).toBe(drawing.replace(/\w/g, "#"));
    }
  }
});

test("the players' picture is that of a map which never had the secrets", () => {
  const whole = ["  i  ", "     ", "XXXXX", "XiXXX", "XXXXX"];
  const bare = ["     ", "     ", "XXXXX", "XXXXX", "XXXXX"];
  expect(svg(whole)).toContain("1 secret room");
  expect(svg(whole)).toContain("2 points of interest");
  expect(svg(whole, { isForPlayers: true })).toBe(svg(bare));
});

test("a user's tiles and caption stay text", () => {
  const picture = svg(["<&", "\x1bX"], { caption: "<b>.txt" });
  for (const text of [">&lt;<", ">&amp;<", ">␛<", "&lt;b&gt;.txt"]) expect(picture).toContain(text);
  expect(picture).not.toContain("<b>");
  expect(picture).not.toContain("\x1b");
});

test("a vast map is drawn in few enough shapes for a viewer to open", () => {
  const picture = svg(Array(300).fill("X D".repeat(100)));
  expect(picture.match(/<(?:path|use) /g).length).toBeWithin(900, 1000);
});

test("a picture over the limit is refused", () => {
  expect(() => svg(["X"], { cellSize: 1000 })).toThrow("100 megapixels");
});
