import { expect, test } from "bun:test";
import { zstdCompressSync } from "node:zlib";
import { MAX_TEXT_BYTES } from "../../../src/store/recordings/format.ts";
import { openRecording, readRecording } from "../../../src/store/recordings/open.ts";
import { mineOf } from "../../../src/world/mine/mine.ts";
import { edited, entriesOf, packed, SETUP, sample } from "./samples.ts";

const BYTES = sample(40);
const [HEADER, FIRST] = entriesOf(BYTES);
const WAIT = { type: "wait" };

const withHeader = (fields) => edited(BYTES, ([header]) => Object.assign(header, fields));
const withMoves = (moves, first = FIRST) =>
  packed([{ ...HEADER, commands: moves.length }, first, ...moves]);
const repeated = (count, patch) => Array(count).fill(JSON.stringify([WAIT, patch]));

test.each([
  ["nothing", () => new Uint8Array(), "it is empty"],
  ["a picture", () => Buffer.from("\x89PNG\r\n"), "isn't a recording"],
  ["a save", () => Buffer.from('{"format":"orrery-save"}'), "isn't a recording"],
  ["half a file", () => BYTES.subarray(0, BYTES.length / 2), "cut short"],
  [
    "a changed checksum",
    () => BYTES.map((byte, at) => byte ^ (at === BYTES.length - 1)),
    "damaged",
  ],
  [
    "lost lines",
    () => packed(entriesOf(BYTES).slice(0, 12)),
    "should hold 41 commands, but has 10",
  ],
  ["a later version", () => withHeader({ version: 2 }), "a later Orrery"],
  ["a strange game", () => withHeader({ game: "\x1b[2Jgo" }), 'lacks, "[2Jgo"'],
  ["an inherited name", () => withHeader({ game: "constructor" }), "lacks"],
  ["no result", () => withHeader({ result: null }), 'no sound "result"'],
  ["a huge count", () => withHeader({ commands: 1e12 }), "should hold 1,000,000,000,000"],
  ["a bomb", () => zstdCompressSync(Buffer.alloc(MAX_TEXT_BYTES + 1)), "unpacks to over 64 MB"],
  ["a million commands", () => withMoves(repeated(1e6, {})), "over 200,000 commands"],
  ["deep nesting", () => withMoves(["[".repeat(1e5) + "]".repeat(1e5)]), "line 3 is nested too"],
  ["a wide header", () => withHeader({ setup: Array(6e5).fill(0) }), "over 500,000 values"],
  ["__proto__", () => withMoves(['[0,{"__proto__":[{}]}]']), "line 3 doesn't follow"],
  ["a line that isn't JSON", () => withMoves(["\x1b]0;title\x07"]), "line 3 can't be read"],
  [
    "a hero who walks off the map",
    () => withMoves(repeated(50, { view: { hero: { x: 1 } } })),
    `line ${2 + 24 - FIRST.view.hero.x} shows something impossible`,
  ],
  [
    "rounds that run backwards",
    () => withMoves([5, -1].map((round) => [WAIT, { view: { round } }])),
    "backwards at line 4",
  ],
  [
    "a view that swells",
    () => withMoves(repeated(40, { junk: [0, 0, "x".repeat(1e5)] }), { ...FIRST, junk: "" }),
    "shows far too much",
  ],
  [
    "small patches that are dear to apply",
    () => withMoves(repeated(1e5, { junk: [0, 0, ""] }), { ...FIRST, junk: "x".repeat(1e6) }),
    "too long to read",
  ],
  [
    "a huge object, patched again and again",
    () => {
      const junk = Object.fromEntries(Array.from({ length: 50_000 }, (_, key) => [`k${key}`, 0]));
      return withMoves(repeated(60, { junk: { k1: 1 } }), { ...FIRST, junk });
    },
    "too long to read",
  ],
])("%s is refused", async (_name, make, message) => {
  await expect(readRecording(make())).rejects.toThrow(message);
});

test("a missing file, or a folder, is named with the cause", async () => {
  await expect(openRecording("/no/\x1b[1m")).rejects.toThrow(
    "can't read /no/[1m: there is no such",
  );
  await expect(openRecording(import.meta.dir)).rejects.toThrow("it is a folder");
});

test("a long game on a huge mine opens, and a bad view in it is caught before it is shown", async () => {
  const huge = { ...SETUP, mine: mineOf("Moria", { width: 400, height: 400 }) };
  const moves = repeated(5000, {});
  moves[4000] = [WAIT, { view: { hero: { x: 1000 } } }];
  moves[4001] = [WAIT, { view: { hero: { x: -1000 } } }];
  const recording = await readRecording(withMoves(moves, entriesOf(sample(0, huge))[1]));
  expect(recording.frameAt(4000).view.rows).toHaveLength(400);
  expect(() => recording.frameAt(4001)).toThrow("line 4,003 shows something impossible");
});
