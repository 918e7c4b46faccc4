import { expect, test } from "bun:test";
import { parseSeed, randomSeed, SeedError } from "../../src/core/seed.ts";

test.each([
  ["0", "0"],
  [" 007 ", "7"],
  ["+42", "42"],
  ["４２", "42"],
  ["18446744073709551615", "18446744073709551615"],
])("the number %j stands for itself", (typed, seed) => {
  expect(parseSeed(typed)).toBe(seed);
});

// The first two are published FNV-1a test vectors.
test.each([
  ["a", 0xaf63_dc4c_8601_ec8cn],
  ["foobar", 0x8594_4171_f739_67e8n],
  ["café", 5253592154431032713n],
])("the text %j hashes as it always will", (typed, hash) => {
  expect(parseSeed(typed)).toBe(String(hash));
});

test.each([
  ["  Foobar\n", "foobar"],
  ["cafe\u0301", "CAFÉ"],
  ["Straße", "STRASSE"],
  ["ΟΔΟΣ", "οδοσ"],
])("%j and %j are one universe", (one, other) => {
  expect(parseSeed(one)).toBe(parseSeed(other));
});

test.each([
  [" ", "empty"],
  ["-1", "out of range"],
  ["18446744073709551616", "out of range"],
  ["x".repeat(1025), "1025 characters"],
])("bad seed %# is refused with its cause", (typed, cause) => {
  expect(() => parseSeed(typed)).toThrow(SeedError);
  expect(() => parseSeed(typed)).toThrow(cause);
});

test("a random seed can be typed back in", () => {
  const seed = randomSeed();
  expect(parseSeed(seed)).toBe(seed);
  expect(randomSeed()).not.toBe(seed);
});
