import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { speckle } from "../../src/art/noise.ts";
import { glyphText, WIDE_TAIL } from "../../src/core/glyphs.ts";
import { Surface } from "../../src/core/surface.ts";
import { Frames } from "../../src/terminal/frames.ts";
import { Emulator } from "../e2e/harness-emulator.ts";

const RED = 0xff0000;
const NAVY = 0x0a1064;
const NO_WRAPPING = "\x1b[?7l";

/** A frame's codes, without the synchronized output round them, and with ^ for CSI. */
function codes(frames, surface) {
  const text = Buffer.from(frames.encode(surface.cells)).toString().replaceAll("\x1b[", "^");
  return text === "" ? "" : /^\^\?2026h(.*)\^\?2026l$/s.exec(text)[1];
}

function started(width, height, depth = "24-bit") {
  const frames = new Frames(depth);
  const surface = Surface.blank(width, height);
  frames.encode(surface.cells);
  return { frames, surface };
}

test("only changed cells are sent, and nothing if there are none", () => {
  const { frames, surface } = started(300, 3);
  surface.write(2, 1, "ab", RED, NAVY);
  surface.write(7, 1, "c", RED, NAVY);
  surface.write(299, 2, "d", NAVY, NAVY);
  expect(codes(frames, surface)).toBe(
    "^2;3H^38;2;255;0;0;48;2;10;16;100mab^3Cc^3;300H^38;2;10;16;100md",
  );
  expect(codes(frames, surface)).toBe("");
});

test("a blank's foreground is neither sent nor a change", () => {
  const { frames, surface } = started(4, 1);
  surface.put(0, 0, " ", RED, 0);
  surface.put(1, 0, " ", RED, NAVY);
  expect(codes(frames, surface)).toBe("^1;2H^48;2;10;16;100m ");
});

test("half-blocks are flipped, or made blanks, to use the colours already set", () => {
  const { frames, surface } = started(4, 1);
  surface.put(0, 0, "▀", RED, NAVY);
  surface.put(1, 0, "▀", NAVY, RED);
  surface.put(2, 0, "▄", NAVY, NAVY);
  expect(codes(frames, surface)).toBe("^1;1H^38;2;255;0;0;48;2;10;16;100m▀▄ ");
});

test.each([
  ["256", "^1;1H^38;5;226;48;5;17mx"],
  ["16", "^1;1H^93;44mx"],
])("%s colours are sent by number", (depth, expected) => {
  const { frames, surface } = started(1, 1, depth);
  surface.put(0, 0, "x", 0xffff00, NAVY);
  expect(codes(frames, surface)).toBe(expected);
});

test("forgetting makes the next frame whole", () => {
  const { frames, surface } = started(2, 2);
  frames.forget();
  expect(codes(frames, surface)).toBe("^1;1H^48;2;0;0;0m  ^2;1H  ");
});

test.each(["👩‍👩‍👧", "❤️", "🇳🇿", "🫠", "e\u0301"])(
  "a terminal that measures %s differently keeps the rest of the row in place",
  async (character) => {
    const emulator = new Emulator({ width: 12, height: 1 });
    const frames = new Frames("24-bit");
    const surface = Surface.blank(12, 1);
    surface.write(0, 0, "...abcdefghi", RED);
    await emulator.write(NO_WRAPPING + Buffer.from(frames.encode(surface.cells)));
    surface.write(1, 0, character, RED);
    await emulator.write(frames.encode(surface.cells));
    expect([..."abcdefghi"].map((_, x) => emulator.cell(3 + x, 0).glyph).join("")).toBe(
      "abcdefghi",
    );
  },
);

/** What a cell looks like, however it was drawn. */
function looks({ glyph, foreground, background }) {
  if (glyph === " ") return [background, background];
  if (glyph === "▀") return [foreground, background];
  return glyph === "▄" ? [background, foreground] : [glyph, foreground, background];
}

function expectShowing(emulator, { cells }) {
  const { width, glyphs, foregrounds, backgrounds } = cells;
  const indices = [...glyphs.keys()].filter((index) => glyphs[index] !== WIDE_TAIL);
  const wanted = (index) => ({
    glyph: glyphText(glyphs[index]),
    foreground: foregrounds[index],
    background: backgrounds[index],
  });
  const shown = (index) => emulator.cell(index % width, Math.floor(index / width));
  expect(indices.map(shown).map(looks)).toEqual(indices.map(wanted).map(looks));
}

test("after any run of frames, a terminal shows the last picture", async () => {
  const [width, height] = [7, 3];
  const colour = fc.constantFrom(0, RED, NAVY, 0xffffff);
  const glyph = fc.constantFrom(..." ▀▄xé─⣿日𝒜", "o\u0308");
  const stroke = fc.tuple(fc.nat(width - 1), fc.nat(height - 1), glyph, colour, colour);
  const pictures = fc.array(fc.array(stroke, { maxLength: 15 }), { minLength: 1, maxLength: 6 });

  const property = fc.asyncProperty(pictures, async (strokesOfEach) => {
    const emulator = new Emulator({ width, height });
    const frames = new Frames("24-bit");
    const surface = Surface.blank(width, height);
    let output = NO_WRAPPING;
    for (const strokes of strokesOfEach) {
      for (const each of strokes) surface.write(...each);
      output += Buffer.from(frames.encode(surface.cells));
    }
    await emulator.write(output);
    expectShowing(emulator, surface);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

/** A window on to an endless field of half-blocks, with a panel beside it that stays put. */
function scrolled(camera, window = { x: 0, y: 0, width: 40, height: 18 }) {
  const surface = Surface.blank(50, 20);
  const view = surface.part(window);
  const colourAt = (x, y) => Math.floor(speckle(camera.x + x, y) * 0x1000000);
  for (let y = 0; y < surface.height; y++) {
    surface.write(42, y, `row ${y}`, RED, NAVY);
    const down = 2 * (camera.y + y);
    for (let x = 0; x < view.width; x++)
      view.put(x, y, "▀", colourAt(x, down), colourAt(x, down + 1));
  }
  return surface;
}

test.each([
  [1, 0],
  [-2, 0],
  [0, 1],
  [0, -2],
  [1, -1],
])("a view that scrolls by %d, %d is slid, not sent again", (x, y) => {
  const frames = new Frames("24-bit");
  const whole = frames.encode(scrolled({ x: 0, y: 0 }).cells).length;
  expect(frames.encode(scrolled({ x, y }).cells).length).toBeLessThan(whole / 5);
});

test("however a view scrolls, among wide characters too, a terminal shows each picture", async () => {
  const stroke = fc.tuple(
    fc.nat(49),
    fc.nat(19),
    fc.constantFrom("日本", "x", "⣿", "𝒜", "o\u0308"),
  );
  const step = fc.record({
    x: fc.integer({ min: -3, max: 3 }),
    y: fc.integer({ min: -2, max: 2 }),
  });
  const steps = fc.array(fc.tuple(step, fc.array(stroke, { maxLength: 4 })), {
    minLength: 3,
    maxLength: 5,
  });
  const window = fc.record({
    x: fc.nat(3),
    y: fc.nat(2),
    width: fc.constantFrom(30, 50),
    height: fc.constantFrom(15, 20),
  });
  const edits = new Set();

  const property = fc.asyncProperty(
    window,
    steps,
    fc.array(stroke, { maxLength: 8 }),
    async (box, moves, signs) => {
      const emulator = new Emulator({ width: 50, height: 20 });
      const frames = new Frames("24-bit");
      const camera = { x: 0, y: 0 };
      await emulator.write(NO_WRAPPING);
      for (const [{ x, y }, strokes] of moves) {
        camera.x += x;
        camera.y += y;
        const surface = scrolled(camera, box);
        for (const [column, row, text] of signs)
          surface.write(column - camera.x, row - camera.y, text, RED, NAVY);
        for (const each of strokes) surface.write(...each, NAVY, RED);
        const output = Buffer.from(frames.encode(surface.cells)).toString();
        for (const [, final] of output.matchAll(/\[\d+([P@ML])/g)) edits.add(final);
        await emulator.write(output);
        expectShowing(emulator, surface);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 80 });
  expect([...edits].sort()).toEqual(["@", "L", "M", "P"]);
});

test("the cursor is put back after each change, and hidden when it has no place", async () => {
  const [frames, screen] = [new Frames("24-bit"), Surface.blank(8, 3)];
  const emulator = new Emulator({ width: 8, height: 3 });
  const { active } = emulator.xterm.buffer;
  for (const text of ["one", "two"]) {
    screen.write(0, 2, text, RED);
    await emulator.write(Buffer.from(frames.encode(screen.cells, { x: 5, y: 1 })));
    expect([active.cursorX, active.cursorY, emulator.isCursorHidden]).toEqual([5, 1, false]);
  }
  expect(frames.encode(screen.cells, { x: 5, y: 1 })).toHaveLength(0);
  await emulator.write(Buffer.from(frames.encode(screen.cells)));
  expect(emulator.isCursorHidden).toBe(true);
});
