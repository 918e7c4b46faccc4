import { expect, test } from "bun:test";
import { Decoder } from "../../src/terminal/decoder.ts";

const said = (event) => event.name ?? `${event.gesture} ${event.x},${event.y}`;

const REPORTS = [
  ["\x1b[<0;1;1M", ["click 0,0"]],
  ["\x1b[<0;1;1m", []],
  ["\x1b[<18;300;70M", ["rightClick 299,69"]],
  ["\x1b[<1;5;5M", []],
  ["\x1b[<35;10;4M", ["move 9,3"]],
  ["\x1b[<64;2;2M", ["wheelUp 1,1"]],
  ["\x1b[<65;2;2M", ["wheelDown 1,1"]],
  ["\x1b[<66;2;2M", []],
  ["\x1b[<0;0;0M", []],
  ["\x1b[M qq", ["click 80,80"]],
  ["\x1b[M#qq", []],
  ["\x1b[MC\xc3\xa9", ["move 162,136"]],
  ["\x1b[M \x00\xff", []],
];
const GARBLED = ["\x1b[<M", "\x1b[<0;1M", "\x1b[<0;-4;2M", "\x1b[<0;1;2;3M", "\x1b[32;5;5M"];

test("a report means the same wherever it is cut, and the key after it survives", () => {
  for (const [report, meaning] of [...REPORTS, ...GARBLED.map((text) => [text, []])]) {
    const bytes = Buffer.from(`${report}j`, "latin1");
    for (let cut = 0; cut < bytes.length; cut++) {
      const decoder = new Decoder();
      const events = [bytes.subarray(0, cut), bytes.subarray(cut)].flatMap((b) => decoder.feed(b));
      expect(events.map(said), JSON.stringify(report)).toEqual([...meaning, "j"]);
    }
  }
});

test("the rest of a report is never keys, even after the wait for it is over", () => {
  for (const [report, meaning] of REPORTS) {
    const bytes = Buffer.from(report, "latin1");
    for (let cut = 1; cut < bytes.length; cut++) {
      const decoder = new Decoder();
      decoder.feed(bytes.subarray(0, cut));
      decoder.flush();
      expect(decoder.feed(bytes.subarray(cut)).map(said)).toEqual(meaning);
    }
  }
});
