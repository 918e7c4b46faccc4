import { describe, expect, test } from "bun:test";
import { Dots } from "../../src/core/dots.ts";
import { Pixels } from "../../src/core/pixels.ts";
import { Surface } from "../../src/core/surface.ts";

const [WHITE, RED, BLUE] = [0xffffff, 0xfe0000, 0x0000fe];
const coloursAt = ({ cells }, index) => [cells.foregrounds[index], cells.backgrounds[index]];

function written(text, width = 12) {
  const surface = Surface.blank(width, 1);
  const end = surface.write(0, 0, text, WHITE);
  return { surface, end };
}

describe("text", () => {
  test.each([
    ["plain", "plain", 5],
    ["星a", "星a", 3],
    ["e\u0301x", "e\u0301x", 2],
    ["👩‍🚀!", "👩‍🚀!", 3],
    ["a\x1b[2Jb\x07\x9b", "a[2Jb", 5],
    ["a\u202eb\ud800", "ab", 2],
    ["a\r\n\tb", "a b", 3],
    ["\u200bx", "x", 1],
  ])("%j shows as %j, in %d cells", (text, shown, cells) => {
    const { surface, end } = written(text);
    expect([surface.rows()[0], end]).toEqual([shown, cells]);
  });

  test("half a wide character is never left at an edge", () => {
    expect(written("ab星", 3).surface.rows()).toEqual(["ab"]);
    const surface = Surface.blank(4, 1);
    surface.write(-1, 0, "星a", WHITE);
    expect(surface.rows()).toEqual([" a"]);
  });

  test.each([
    [0, "x 月"],
    [1, " x月"],
    [2, "星x"],
  ])("drawing over cell %d of two wide characters blanks the other half", (x, row) => {
    const { surface } = written("星月");
    surface.put(x, 0, "x", WHITE);
    expect(surface.rows()).toEqual([row]);
  });

  test("so does a fill, or another wide character, that cuts through them", () => {
    const filled = written("星月a").surface;
    filled.part({ x: 1, y: 0, width: 2, height: 1 }).fill(RED);
    expect(filled.rows()).toEqual(["    a"]);
    const overwritten = written("星月a").surface;
    overwritten.write(1, 0, "火", WHITE);
    expect(overwritten.rows()).toEqual([" 火 a"]);
  });

  test("keeps the background that it is written on, unless it brings its own", () => {
    const surface = Surface.blank(2, 1);
    surface.fill(BLUE);
    surface.writeLine(0, 0, [
      { text: "a", colour: WHITE },
      { text: "b", colour: WHITE, background: RED },
    ]);
    expect([...surface.cells.backgrounds]).toEqual([BLUE, RED]);
  });
});

test("a part has its own coordinates, and never draws outside any of its parents", () => {
  const surface = Surface.blank(6, 3);
  const inner = surface
    .part({ x: 1, y: 1, width: 3, height: 1 })
    .part({ x: -1, y: -1, width: 9, height: 9 });
  for (const y of [0, 1, 2]) inner.write(0, y, "abcdef", WHITE);
  surface.part({ x: 9, y: 0, width: 3, height: 3 }).fill(RED);
  expect(surface.rows()).toEqual(["", " bcd", ""]);
  expect(surface.cells.backgrounds).not.toContain(RED);
});

test("a tint moves both colours and keeps the glyph", () => {
  const surface = Surface.blank(1, 1);
  surface.put(0, 0, "@", RED, BLUE);
  surface.tint(0, 0, 0, 0.5);
  expect([...surface.rows(), ...coloursAt(surface, 0)]).toEqual(["@", 0x7f0000, 0x00007f]);
});

describe("pixels", () => {
  test("pair up in half-blocks, with what is behind showing where they are clear", () => {
    const surface = Surface.blank(4, 1);
    surface.fill(BLUE);
    surface.write(3, 0, "x", WHITE);
    const pixels = new Pixels(4, 2);
    for (const [x, y] of [
      [0, 0],
      [1, 1],
      [2, 0],
      [2, 1],
      [4, 0],
      [-1, 1],
    ])
      pixels.set(x, y, RED);
    pixels.drawOn(surface, 0, 0);
    expect(surface.rows()).toEqual(["▀▀ x"]);
    expect([0, 1, 2].map((x) => coloursAt(surface, x))).toEqual([
      [RED, BLUE],
      [BLUE, RED],
      [RED, RED],
    ]);
    expect(surface.backgroundAt(0, 0)).toBe(0x7f007f);
  });

  test("can hang off the surface, and black isn't clear", () => {
    const surface = Surface.blank(1, 1);
    surface.fill(BLUE);
    const pixels = new Pixels(3, 5);
    pixels.set(2, 4, 0);
    pixels.drawOn(surface, -2, -2);
    expect(coloursAt(surface, 0)).toEqual([0, BLUE]);
  });
});

describe("dots", () => {
  test("each of a cell's eight is its own braille dot", () => {
    const surface = Surface.blank(8, 1);
    const dots = new Dots(surface);
    for (let n = 0; n < 8; n++) dots.plot(2 * n + (n % 2), Math.floor(n / 2), WHITE);
    expect(surface.rows()).toEqual(["⠁⠈⠂⠐⠄⠠⡀⢀"]);
  });

  test("a cell takes its brightest dot's colour, and keeps its background", () => {
    const surface = Surface.blank(1, 1);
    surface.fill(BLUE);
    const dots = new Dots(surface);
    dots.plot(0, 0, WHITE);
    dots.plot(1.9, 3.9, RED);
    for (const x of [-0.5, 2, Number.NaN]) dots.plot(x, 1, RED);
    expect([...surface.rows(), ...coloursAt(surface, 0)]).toEqual(["⢁", WHITE, BLUE]);
  });

  test("a line has no gaps", () => {
    const surface = Surface.blank(2, 1);
    new Dots(surface).line({ x: 0, y: 0 }, { x: 3, y: 3 }, WHITE);
    expect(surface.rows()).toEqual(["⠑⢄"]);
  });
});
