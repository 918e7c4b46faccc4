import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { Surface } from "../../src/core/surface.ts";
import { Frames } from "../../src/terminal/frames.ts";
import { Emulator } from "../e2e/harness-emulator.ts";

const SIZE = { width: 12, height: 8 };
const LINES = ["", "", "a", "ab", "ab c", "b", "rat", "hound", "東京", "東京 x", "twelve wide."];

test("however lines come, go, move or are typed in, a terminal shows each picture", async () => {
  const page = fc.record({
    rows: fc.array(fc.constantFrom(...LINES), { minLength: SIZE.height, maxLength: SIZE.height }),
    cursor: fc.record({ x: fc.nat(SIZE.width - 1), y: fc.nat(SIZE.height - 1) }),
  });
  const emulator = new Emulator({ ...SIZE, kitty: false, reply() {} });
  await emulator.write("\x1b[?7l");
  const frames = new Frames("24-bit");
  const screen = Surface.blank(SIZE.width, SIZE.height);
  for (const { rows, cursor } of await fc.sample(page, { seed: 1, numRuns: 300 })) {
    screen.fill(0x101010);
    for (const [y, row] of rows.entries()) screen.write(0, y, row, 0xffffff);
    await emulator.write(Buffer.from(frames.encode(screen.cells, cursor)).toString());
    const { cursorX, cursorY } = emulator.xterm.buffer.active;
    expect(emulator.rows().map((row) => row.trimEnd())).toEqual(rows);
    expect({ x: cursorX, y: cursorY }).toEqual(cursor);
  }
});
