import { expect, test } from "bun:test";
import { THEME } from "../../../src/art/theme.ts";
import { Frames } from "../../../src/terminal/frames.ts";
import { TONES } from "../../../src/terminal/palette-none.ts";
import { Emulator } from "../../e2e/harness-emulator.ts";
import { adapted, cellsIn, FRAMES } from "./gallery.ts";

const plain = (frame) => adapted(frame, { colours: "none" });

function toneShown(cell) {
  if (!cell.isFgDefault() || !cell.isBgDefault()) return "coloured";
  if (cell.isInverse()) return TONES.reversed;
  if (cell.getChars() === " ") return TONES.ground;
  if (cell.isBold()) return cell.isDim() ? "both" : TONES.bold;
  return cell.isDim() ? TONES.dim : TONES.plain;
}

test("from one screen to the next, a terminal shows each cell's style and no colour", async () => {
  const [frames, emulator] = [new Frames("none"), new Emulator({ width: 120, height: 40 })];
  for (const picture of Object.values(FRAMES).map(plain)) {
    await emulator.write(Buffer.concat([Buffer.from("\x1b[?7l"), frames.encode(picture.cells)]));
    const { active } = emulator.xterm.buffer;
    const cells = cellsIn(picture);
    expect(cells.map(({ x, y }) => toneShown(active.getLine(y).getCell(x))).join()).toBe(
      cells.map(({ glyph, ink, ground }) => (ground || glyph === " " ? ground : ink)).join(),
    );
  }
});

test("no letter or figure is lost, and the selection is reversed", () => {
  for (const frame of Object.values(FRAMES)) {
    const after = cellsIn(plain(frame));
    const spoilt = cellsIn(frame).filter(({ glyph, ground }, index) => {
      const isUnmarked = ground === THEME.selection && after[index].ground !== TONES.reversed;
      return isUnmarked || (/\w/.test(glyph) && after[index].glyph !== glyph);
    });
    expect(spoilt).toEqual([]);
  }
});

test("lit walls are bold, and remembered ones dim", () => {
  const walls = cellsIn(plain(FRAMES.wreck)).filter(({ glyph }) => glyph === "┃");
  expect(walls.map(({ ink }) => ink)).toContainValues([TONES.bold, TONES.dim]);
});

test("a planet is shaded, not solid", () => {
  const picture = plain(FRAMES.flight).rows().join("");
  const count = (glyphs) => picture.match(glyphs).length;
  expect(count(/[░▒▓]/g)).toBeGreaterThan(5 * count(/[█▀▄]/g));
});

test("a floating panel has sides", () => {
  expect(plain(FRAMES.menu).rows().join("\n")).toMatch(/│ +PAUSED +│/);
});
