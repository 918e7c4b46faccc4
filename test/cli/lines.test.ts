import { expect, test } from "bun:test";
import { readLines } from "../../src/cli/lines.ts";

const TEXT = "1312\r\n\r\nnaïve 🚀\nold mac\rlast";
const LINES = ["1312", "", "naïve 🚀", "old mac", "last"];

const ENCODINGS = {
  "UTF-8": Buffer.from(TEXT),
  "UTF-8 with a mark": Buffer.from(`\ufeff${TEXT}`),
  "UTF-16LE": Buffer.from(TEXT, "utf16le"),
  "UTF-16LE with a mark": Buffer.from(`\ufeff${TEXT}`, "utf16le"),
  "UTF-16BE": Buffer.from(TEXT, "utf16le").swap16(),
  "UTF-16BE with a mark": Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16(),
};

async function linesOf(chunks) {
  return (await Array.fromAsync(readLines(chunks, "stdin"))).flat();
}

test.each(Object.entries(ENCODINGS))("%s reads the same, cut at any byte", async (_, bytes) => {
  for (let cut = 0; cut <= bytes.length; cut++) {
    expect(await linesOf([bytes.subarray(0, cut), bytes.subarray(cut)])).toEqual(LINES);
  }
});

test("input may be empty, or a single byte", async () => {
  expect(await linesOf([])).toEqual([]);
  expect(await linesOf([Buffer.from("7")])).toEqual(["7"]);
});

test("another encoding is refused at its line, not misread", async () => {
  await expect(linesOf([Buffer.from("1\ncafé\n", "latin1")])).rejects.toThrow(
    "line 2 of stdin isn't UTF-8",
  );
});

test("an endless line is refused", async () => {
  function* endless() {
    for (;;) yield Buffer.alloc(100_000, "a");
  }
  await expect(linesOf(endless())).rejects.toThrow("line 1 of stdin is over");
});
