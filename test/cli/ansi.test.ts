import { expect, test } from "bun:test";
import { THEME } from "../../src/art/theme.ts";
import { ansiWriter } from "../../src/cli/formats/ansi.ts";
import { pictureLines } from "../../src/cli/text/picture.ts";
import { lineText, span } from "../../src/core/spans.ts";
import { Surface } from "../../src/core/surface.ts";

test("greys use the terminal's own text, so that they show on any theme", () => {
  const line = [span("a", THEME.bright), span("b", THEME.label), span("c", THEME.text)];
  expect(ansiWriter("24-bit")(line)).toBe("\x1b[0;1ma\x1b[0;2mb\x1b[0mc");
});

test.each([
  ["24-bit", "38;2;255;0;0"],
  ["256", "38;5;196"],
  ["16", "91"],
])("red in %s colour is %s, and the line ends clean", (depth, code) => {
  expect(ansiWriter(depth)([span("x", 0xff0000)])).toBe(`\x1b[0;${code}mx\x1b[0m`);
});

test("a picture keeps its backgrounds in colour, and loses its trailing blanks without", () => {
  const picture = Surface.blank(4, 1);
  picture.fill(0x000010);
  picture.write(0, 0, "##", 0x0a0b0c);
  expect(pictureLines(picture, { isColoured: true, columns: 4 }).map(ansiWriter("24-bit"))).toEqual(
    ["\x1b[0;38;2;10;11;12;48;2;0;0;16m##\x1b[0;48;2;0;0;16m  \x1b[0m"],
  );
  expect(pictureLines(picture, { isColoured: false, columns: 4 }).map(lineText)).toEqual(["##"]);
});

test.each([true, false])(
  "a picture too wide for the terminal is cut, and says so",
  (isColoured) => {
    const picture = Surface.blank(4, 2);
    picture.write(0, 0, "abcd", 0xffffff);
    picture.write(0, 1, "efgh", 0xffffff);
    const lines = pictureLines(picture, { isColoured, columns: 3 }).map(lineText);
    expect(lines).toEqual(["abc", "efg", "Cut to fit: the whole needs 4 columns."]);
  },
);

test("a pale colour is toned down, since the theme behind it may be white", () => {
  expect(ansiWriter("24-bit")([span("x", 0xfafafa)])).toContain("38;2;150;150;150m");
});
