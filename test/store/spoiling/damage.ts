/** Ways to spoil a file. Each arbitrary gives `{ how, bytes }`: what was done, and the spoilt file. */
import { zstdCompressSync, zstdDecompressSync } from "node:zlib";
import * as fc from "fast-check";

const MEGABYTE = 1024 * 1024;
/** Just few enough that JSON which holds them is still parsed. */
const MOST_LISTED = 1_990_000;
const ESCAPES = "\x1b]52;c;eA==\x07\x9b6n\u202e";
/** Stands for what `JSON.stringify` can't write, until the text is made. */
const MARK = "\u2603mark";
const DEEP = "[".repeat(100_000) + "]".repeat(100_000);

const any = (...choices) => fc.noBias(fc.constantFrom(...choices));
const below = (end) => fc.noBias(fc.nat(Math.max(0, end - 1)));

/** Each takes the value that was there, and another from elsewhere in the file. */
const CHANGES = {
  removed: () => undefined,
  null: () => null,
  "of another type": (old) => (typeof old === "string" ? 7 : "seven"),
  "another's": (_, other) => other,
  emptied: (old) =>
    ({ number: 0, string: "", boolean: !old })[typeof old] ?? (Array.isArray(old) ? [] : {}),
  "a little more": (old) => grown(old, 1),
  "off the map": (old) => grown(old, 300),
  "far more": (old) => grown(old, 900),
  huge: (old) => (typeof old === "number" ? 1e12 : grown(old, 20_000)),
  "beyond all": (old) => (typeof old === "number" ? 1e308 : MARK),
  negative: (old) => (typeof old === "number" ? -old - 1 : "__proto__"),
  odd: (old) => (typeof old === "number" ? old + 0.5 : ESCAPES),
};

/** Those that keep a value's type, and so may well get past a schema. */
export const SLY_CHANGES = [
  "emptied",
  "a little more",
  "off the map",
  "far more",
  "huge",
  "negative",
];

function grown(old, by) {
  if (typeof old === "number") return old + by;
  if (typeof old === "string") return old + "9".repeat(by);
  if (!Array.isArray(old)) return { ...old, constructor: by };
  const room = Math.ceil((4 * MEGABYTE) / JSON.stringify(old).length);
  return [...old, ...Array(Math.min(by, room)).fill(old.at(-1) ?? 0)];
}

/** The path to every value in some JSON, grouped so that each field is as likely as any other. */
export function pathsByField(json, path = [], groups = new Map()) {
  for (const [key, value] of Object.entries(json)) {
    const here = [...path, key];
    const field = here.join(".").replace(/\d+/g, "");
    if (!groups.has(field)) groups.set(field, []);
    groups.get(field).push(here);
    if (value && typeof value === "object") pathsByField(value, here, groups);
  }
  return groups;
}

const at = (json, path) => path.reduce((inner, key) => inner?.[key], json);

/** Changes to one value of some JSON. `apply` gives a changed copy, if the value is still there. */
export function editsOf(json, changes = Object.keys(CHANGES)) {
  const paths = any(...pathsByField(json).values()).chain((group) =>
    below(group.length).map((index) => group[index]),
  );
  return fc.tuple(paths, any(...changes), paths).map(([path, change, other]) => ({
    how: `${path.join(".")} is ${change}`,
    apply(before) {
      const copy = structuredClone(before);
      const holder = at(copy, path.slice(0, -1));
      if (typeof holder !== "object" || holder === null) return copy;
      holder[path.at(-1)] = CHANGES[change](at(json, path), at(json, other));
      return copy;
    },
  }));
}

/** `written` makes a file's text of the JSON. */
function inValues(json, written = JSON.stringify) {
  return editsOf(json).map(({ how, apply }) => ({
    how,
    bytes: Buffer.from(written(apply(json)).replace(`"${MARK}"`, DEEP)),
  }));
}

/** One word of a text gives way to an awkward one, or to another of its own. */
function inWords(text) {
  const words = Array.from(text.matchAll(/[^\s=",]+/g));
  const awkward = any(
    "",
    "0",
    "1",
    "-1",
    "99",
    "1000",
    "100d100",
    "1e308",
    "9".repeat(400),
    ESCAPES,
    DEEP.slice(95_000, 105_000),
  );
  return fc
    .tuple(any(...words), fc.oneof(awkward, any(...words).map(String)))
    .map(([word, put]) => ({
      how: `"${word}" at ${word.index} is ${JSON.stringify(put.slice(0, 20))}`,
      bytes: Buffer.from(text.slice(0, word.index) + put + text.slice(word.index + word[0].length)),
    }));
}

function inBytes(bytes) {
  const offset = below(bytes.length);
  return fc.oneof(
    offset.map((end) => ({ how: `cut at ${end}`, bytes: bytes.subarray(0, end) })),
    fc.tuple(offset, below(256)).map(([index, byte]) => ({
      how: `byte ${index} is ${byte}`,
      bytes: Buffer.from(bytes).fill(byte, index, index + 1),
    })),
  );
}

function inStructure(name, bytes) {
  if (name.endsWith(".json")) return inValues(JSON.parse(bytes.toString()));
  if (!name.endsWith(".orrec")) return inWords(bytes.toString());
  const lines = zstdDecompressSync(bytes).toString().trimEnd().split("\n");
  const written = (entries) => entries.map((entry) => JSON.stringify(entry)).join("\n");
  return inValues(
    lines.map((line) => JSON.parse(line)),
    written,
  );
}

export function spoilt(name, bytes) {
  return fc.oneof(
    { arbitrary: inBytes(bytes), weight: 1 },
    { arbitrary: inStructure(name, bytes), weight: 7 },
  );
}

/** Each makes a file of about `size` bytes out of a sound one. */
export const BLOATS = {
  "itself over again": (bytes, size) => Buffer.alloc(size, bytes),
  "blank lines": (bytes, size) => Buffer.concat([bytes, Buffer.alloc(size - bytes.length, "\n")]),
  "short words": (bytes, size) => Buffer.concat([bytes, Buffer.alloc(size - bytes.length, "a ")]),
  "empty lists": (_, size) => Buffer.from(`{"a":[${"[],".repeat(size / 3 - 4)}0]}`),
  "nested lists": (_, size) =>
    Buffer.from(`{"a":${"[".repeat(size / 2 - 4)}${"]".repeat(size / 2 - 4)}}`),
  "long lists": (_, size) =>
    Buffer.from(`{"a":[${"{},".repeat(Math.min(size / 3, MOST_LISTED) - 4)}0]}`.padEnd(size)),
  "a bomb": bomb,
};

/** A megabyte of zeros, packed into a few bytes, as many times over as there is room for. */
export function bomb(_, size) {
  const frame = zstdCompressSync(Buffer.alloc(MEGABYTE));
  return Buffer.alloc(size - (size % frame.length), frame);
}
