/** Whatever is done to a save, it is refused or it loads; and what loads can be played. */
import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { WreckPainter } from "../../src/art/derelict/paint.ts";
import { Dice } from "../../src/core/dice.ts";
import { Surface } from "../../src/core/surface.ts";
import { playAboard } from "../../src/game/voyage/boarding.ts";
import { decode, encode, faultIn } from "../../src/store/format.ts";
import { itemValue, stackPhrase } from "../../src/world/gear/describe.ts";
import { anyCommand, boarded, decodeEdited } from "./shelf.ts";
import { pathsByField } from "./spoiling/damage.ts";

const RUNS = { seed: 2, numRuns: 300 };
const TIMEOUT = 60_000;
const VOYAGE = boarded();
const BYTES = encode(VOYAGE, new Date(0));
const OFFSET = fc.nat(BYTES.length - 2);

const PATH = fc
  .constantFrom(...pathsByField(JSON.parse(BYTES.toString())).values())
  .chain((paths) => fc.constantFrom(...paths));
const VALUE = fc.oneof(
  fc.constantFrom(undefined, null, [], {}, "", "__proto__", "\x1b[2J", true, 0.5, 1e12, 1e308),
  fc.integer({ min: -2, max: 60 }),
  fc.jsonValue({ maxDepth: 2 }),
);

function expectRefusedOrPlayable(loaded) {
  if (loaded.kind !== "save") return;
  const { voyage } = loaded;
  expect(JSON.stringify(loaded)).not.toContain("\\u001b");
  for (const stack of voyage.gear.stacks) {
    expect(stackPhrase(stack) + itemValue(stack.item)).not.toMatch(/undefined|NaN/);
  }
  if (voyage.crawl) paint(voyage.crawl);
  const dice = Dice.at("1", "moves");
  for (let move = 0; move < 4 && voyage.crawl; move++) {
    playAboard(voyage, anyCommand(dice, voyage.crawl));
  }
}

function paint({ wreck, player }) {
  const everywhere = () => true;
  const look = { camera: player, isVisible: everywhere, isSeen: everywhere, glows: [] };
  new WreckPainter(wreck).paint(Surface.blank(8, 8), look);
}

test("a save cut anywhere is known for a damaged one", () => {
  const property = fc.property(OFFSET, (end) => decode(BYTES.subarray(0, end)).kind === "damaged");
  fc.assert(property, RUNS);
});

test(
  "any byte changed",
  () => {
    const property = fc.property(OFFSET, fc.nat(255), (offset, byte) => {
      expectRefusedOrPlayable(decode(Buffer.from(BYTES).fill(byte, offset, offset + 1)));
    });
    fc.assert(property, RUNS);
  },
  TIMEOUT,
);

test(
  "any value replaced or removed",
  () => {
    const property = fc.property(PATH, VALUE, (path, value) => {
      const loaded = decodeEdited(VOYAGE, (json) => {
        path.slice(0, -1).reduce((inner, key) => inner[key], json)[path.at(-1)] = value;
      });
      if (loaded.kind === "save") expect(faultIn(loaded.voyage)).toBeUndefined();
      expectRefusedOrPlayable(loaded);
    });
    fc.assert(property, RUNS);
  },
  TIMEOUT,
);

test("nesting a million deep is refused", () => {
  const nested = "[".repeat(1e6) + "]".repeat(1e6);
  const text = BYTES.toString().replace('"lockers":[]', `"lockers":${nested}`);
  expect(decode(Buffer.from(text)).kind).toBe("damaged");
});
