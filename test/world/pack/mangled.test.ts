import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { DOOM } from "../../../src/content/packs/packs.ts";
import { needsStandIn } from "../../../src/core/stand-ins.ts";
import { FORMS } from "../../../src/world/pack/parts/whole.ts";
import { readPack } from "../../../src/world/pack/read.ts";
import { PACK_FILES } from "../../../src/world/pack/text.ts";
import { small } from "./small-pack.ts";

const RUNS = Number(process.env.PACK_RUNS ?? 60);
const KEYWORDS = Object.values(FORMS)
  .flat()
  .flatMap(({ heads, fields }) => [...heads, ...Object.values(fields).flatMap((f) => f.keywords)]);
const AWKWARD = [
  ...'()\\",\n\r\t\0\x1b\x9b\u202e\u200b\ud800“”',
  ...["list", "end", "all", "__proto__", "constructor", "mean", "become", "bolt", "red"],
  ...["0", "1", "-1", "2d2", "0d0", "1/0", "101%", "9".repeat(400), `1..${"9".repeat(400)}`],
];

const word = fc.oneof(
  fc.constantFrom(...KEYWORDS),
  fc.constantFrom(...AWKWARD),
  fc.string({ unit: "binary", maxLength: 4 }),
);
const file = fc.constantFrom(...PACK_FILES);

/** Every string and number inside a value. */
function leavesOf(value) {
  return value && typeof value === "object" ? Object.values(value).flatMap(leavesOf) : [value];
}

function isSafe(leaf) {
  if (typeof leaf === "string") return !needsStandIn(leaf);
  return typeof leaf === "number" ? Number.isFinite(leaf) : leaf !== undefined;
}

function expectSoundReading(text) {
  const { pack, faults } = readPack(text);
  expect(pack === null).toBe(faults.length > 0);
  expect(leavesOf([pack, faults]).filter((leaf) => !isSafe(leaf))).toEqual([]);
  const lines = (name) => text.files[name].split(/\r\n?|\n/).length;
  const isPlaced = (fault) =>
    fault.line >= 1 && fault.line <= lines(fault.file) && fault.column >= 1;
  expect(faults.filter((fault) => !isPlaced(fault))).toEqual([]);
}

test("any heap of words gives a pack or faults, with nothing in either that a terminal would obey", () => {
  const heap = fc.array(word, { maxLength: 40, size: "max" }).map((words) => words.join(" "));
  const property = fc.property(file, heap, word, (name, added, title) => {
    const { files } = small();
    expectSoundReading({ name: title, files: { ...files, [name]: `${files[name]} ${added}` } });
  });
  fc.assert(property, { seed: 9, numRuns: RUNS * 5 });
});

test("so does doom with pieces cut out and put in", () => {
  const edit = fc.record({ name: file, at: fc.nat(20_000), cut: fc.nat(12), put: word });
  const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), (edits) => {
    const files = { ...DOOM.files };
    for (const { name, at, cut, put } of edits) {
      const index = at % files[name].length;
      files[name] = files[name].slice(0, index) + put + files[name].slice(index + cut);
    }
    expectSoundReading({ name: "doom", files });
  });
  fc.assert(property, { seed: 9, numRuns: RUNS });
});

// Anything that took time by the square of these would not finish.
test.each(["(", "( ( )\n", "a ", "9", "1d", '"', "traits mean ", "list ", "\\("])(
  "a long run of %j is got through",
  (piece) => {
    const run = piece.repeat(100_000 / piece.length);
    expectSoundReading(small({ cre: `normal rat stats ${run}`, lvl: `branch d monsters ${run}` }));
  },
);
