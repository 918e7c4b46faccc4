import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { Decoder } from "../../src/terminal/decoder.ts";
import { LONGEST_PASTE } from "../../src/terminal/tokenizer.ts";
// Rows of what was done, the bytes captured from kitty 0.26.5 and 0.41.1, and their model-labelled meaning.
import CAPTURES from "./fixtures/kitty-keys.json";

const SEEDED = { seed: 1, numRuns: 1000 };

function eventsOf(...reads) {
  const decoder = new Decoder();
  return [...reads.flatMap((read) => decoder.feed(Buffer.from(read))), ...decoder.flush()];
}

function decode(...reads) {
  return eventsOf(...reads).map((event) => {
    if (event.type === "key")
      return [event.phase, event.name, event.text].filter(Boolean).join(" ");
    if (event.type === "focus") return event.focused ? "focus in" : "focus out";
    return [event.type, event.text ?? event.flags].join(" ").replace(/ $/, "");
  });
}

const byteByByte = (bytes) => Array.from(bytes, (byte) => [byte]);

describe("what real kitty sent", () => {
  test("decodes whole, cut at every byte, and a byte at a time", () => {
    expect(CAPTURES.length).toBeGreaterThan(250);
    for (const [did, text, meaning] of CAPTURES) {
      const bytes = Buffer.from(text);
      for (let cut = 0; cut <= bytes.length; cut++) {
        expect(decode(bytes.subarray(0, cut), bytes.subarray(cut)), did).toEqual(meaning);
      }
      expect(decode(...byteByByte(bytes)), did).toEqual(meaning);
    }
  });

  test("a release has the code of its press, whatever the modifiers did between", () => {
    for (const [did, text] of CAPTURES.filter(([did]) => /flags 31: (tap|press|hold)/.test(did))) {
      const down = new Set();
      for (const { code, phase } of eventsOf(text)) {
        if (phase === "release") expect(down.delete(code), did).toBe(true);
        else down.add(code);
      }
      expect(down.size, did).toBe(0);
    }
  });
});

test.each([
  ["French shift+é", "\x1b[233:50:50;2;50u", ["press 2 2"]],
  ["French shift+comma", "\x1b[44:63:109;2;63u", ["press ? ?"]],
  ["French a, where US q is", "\x1b[97::113;;97u", ["press a a"]],
  ["German ß under CapsLock", "\x1b[223::45;65u", ["press ß ß"]],
  ["a Mac's option+l", "\x1b[108;3;64u", ["press @ @"]],
  ["a Mac's command+j", "\x1b[106;9u", ["press super+j"]],
  ["text from an input method", "\x1b[0;;26085:26412u", ["press 日本 日本"]],
  ["control codes given as text", "\x1b[97;;27u", ["press a a"]],
  ["a code point past Unicode", "\x1b[99999999999u", []],
  ["application cursor keys", "\x1bOA\x1bOH\x1bOM", ["press up", "press home", "press enter"]],
  ["control codes", "\x08\n\x17", ["press backspace", "press enter", "press ctrl+w"]],
  ["ESC then a key", "\x1bj", ["press esc", "press j j"]],
  ["ESC then an arrow", "\x1b\x1b[A", ["press esc", "press up"]],
  ["ESC then O", "\x1bO", ["press esc", "press O O"]],
  ["ESC then O then another", "\x1bOz", ["press esc", "press O O", "press z z"]],
  ["ESC then [", "\x1b[", ["press esc", "press [ ["]],
  ["a sequence cut short by ctrl+c", "\x1b[1;\x03", ["press ctrl+c"]],
  ["unknown sequences", "\x1b[M\x1b[<0;1M\x1b[[A\x1b[8;2;2t\x1b[201~j", ["press j j"]],
  ["broken UTF-8", [0x80, 0xc3, 0x6a, 0xff], ["press j j"]],
  ["codes in a paste", "\x1b[200~q\x1b[A\x1b[20\x1b[201~", ["paste q\x1b[A\x1b[20"]],
  ["plain text among releases", "\x1b[?31ué", ["flags 31", "press é é", "release é"]],
])("%s", (_, bytes, meaning) => {
  expect(decode(bytes)).toEqual(meaning);
});

test("an endless sequence is dropped, and an endless paste is cut short", () => {
  expect(decode(`\x1b[${"1".repeat(100_000)}Aj`)).toEqual(["press j j"]);
  expect(decode(`\x1b[200~${"q".repeat(100_000)}\x1b[201~j`)).toEqual([
    `paste ${"q".repeat(LONGEST_PASTE)}`,
    "press j j",
  ]);
});

test("only a lone ESC that could be the key is waited for briefly", () => {
  const patienceAfter = (text) => {
    const decoder = new Decoder();
    decoder.feed(Buffer.from(text));
    return decoder.patience;
  };
  expect(patienceAfter("j")).toBeUndefined();
  expect(patienceAfter("\x1b")).toBe(50);
  for (const text of ["\x1b[97;", "\x1b[?31u\x1b", "\x1b[200~\x1b"]) {
    expect(patienceAfter(text)).toBeGreaterThanOrEqual(1000);
  }
});

describe("rubbish", () => {
  const piece = fc.oneof(
    fc.constantFrom("\x1b", "\x1b[", "\x1bO", "\x1b[200~", "\x1b[201~", ..."0179;:?<~uAMRtcé"),
    fc.nat(70_000).map(String),
    fc.uint8Array({ maxLength: 3 }),
  );
  const rubbish = fc.array(piece).map((pieces) => Buffer.concat(pieces.map((p) => Buffer.from(p))));

  test("decodes the same however it is split, and never types a control code", () => {
    const property = fc.property(rubbish, (bytes) => {
      const events = eventsOf(bytes);
      expect(eventsOf(...byteByByte(bytes))).toEqual(events);
      for (const key of events.filter(({ type }) => type === "key")) {
        expect(key.name + key.text).toMatch(/^\P{Cc}+$/u);
      }
    });
    fc.assert(property, SEEDED);
  });

  test("never swallows a later ctrl+c", () => {
    const property = fc.property(rubbish, (bytes) => {
      const decoder = new Decoder();
      decoder.feed(bytes);
      decoder.flush();
      expect(decoder.feed(Buffer.from("\x03"))[0]).toMatchObject({ name: "ctrl+c" });
    });
    fc.assert(property, SEEDED);
  });
});
