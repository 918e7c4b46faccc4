/** Real recordings, spoilt at random: each is refused in plain words, or plays harmlessly. */
import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { castOf } from "../../../src/cli/replay/cast.ts";
import { printable } from "../../../src/core/text.ts";
import { RecordingError } from "../../../src/store/recordings/format.ts";
import { readRecording } from "../../../src/store/recordings/open.ts";
import { verify } from "../../../src/store/recordings/verify.ts";
import { DEFAULT_SETTINGS } from "../../../src/store/settings/settings.ts";
import { Playback } from "../../../src/ui/scenes/replay/playback.ts";
import { projectorFor } from "../../../src/ui/scenes/replay/projectors.ts";
import { edited, entriesOf, sample } from "./samples.ts";

const BYTES = sample(30);
const SEEDED = { seed: 8, numRuns: Number(process.env.MUTATIONS ?? 80) };
const ESCAPES = "\x1b]52;c;eA==\x07\x9b6n\u202e\x1bP";
/** All that a cast may send: colours, moves, scrolling and its own modes. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what is looked for
const OWN_CODES = /\x1b\[(?:[\d;]*[mHCGrSTPJ@]|\?(?:7|25|2026)[hl])|\r\n/g;

const VALUES = fc.oneof(
  fc.integer({ min: -2, max: 30 }),
  fc.constantFrom(399, 1e9, 1e12, 1e308, 0.5, null, true, "", ESCAPES, [ESCAPES], [], {}, [399]),
  fc.constant(JSON.parse('{"__proto__":{"polluted":true}}')),
);

/** Every place that holds a value, as its holder and its key. */
function placesIn(holder) {
  if (typeof holder !== "object" || holder === null) return [];
  return Object.keys(holder).flatMap((key) => [[holder, key], ...placesIn(holder[key])]);
}

/** Returns the verdict, if it could be opened. */
async function tryOut(bytes) {
  const recording = await readRecording(bytes).catch((error) => {
    expect(error).toBeInstanceOf(RecordingError);
    expect(error.message).toBe(printable(error.message));
  });
  if (!recording) return undefined;
  const outcome = verify(recording);
  expect(outcome.reason ?? "").toBe(printable(outcome.reason ?? ""));
  const playback = new Playback(recording, await projectorFor(recording), DEFAULT_SETTINGS, 1);
  const [header, ...events] = Array.from(castOf(playback, DEFAULT_SETTINGS), (line) =>
    JSON.parse(line),
  );
  const { status, items } = playback.projector.narrate();
  const sent = events.map(([, , text]) => text.replace(OWN_CODES, ""));
  const shown = [header.title, ...status, ...items, ...sent].join("");
  expect(shown).toBe(printable(shown));
  return outcome;
}

test("with any value changed, it is refused or harmless, and never confirms another result", async () => {
  const { result } = entriesOf(BYTES)[0];
  const verdicts = new Set();
  const places = placesIn(entriesOf(BYTES)).length;
  const property = fc.asyncProperty(fc.noBias(fc.nat(places - 1)), VALUES, async (place, value) => {
    const bytes = edited(BYTES, (entries) => {
      const [holder, key] = placesIn(entries)[place];
      holder[key] = value;
    });
    const outcome = await tryOut(bytes);
    verdicts.add(outcome?.verdict ?? "refused");
    if (outcome?.verdict === "confirmed") expect(outcome.result).toEqual(result);
  });
  await fc.assert(property, SEEDED);
  expect([...verdicts]).toEqual(expect.arrayContaining(["refused", "refuted"]));
  expect({}.polluted).toBeUndefined();
}, 120_000);

test("cut anywhere, it is refused; with any byte changed, it is refused or the same", async () => {
  const property = fc.asyncProperty(fc.nat(BYTES.length - 1), fc.nat(7), async (at, bit) => {
    expect(await tryOut(BYTES.subarray(0, at))).toBeUndefined();
    const outcome = await tryOut(
      BYTES.map((byte, index) => (index === at ? byte ^ (1 << bit) : byte)),
    );
    expect(outcome?.verdict ?? "confirmed").toBe("confirmed");
  });
  await fc.assert(property, SEEDED);
}, 120_000);

test("escape codes in every piece of free text go nowhere", async () => {
  const bytes = edited(BYTES, (entries) => {
    const ending = { type: "died", killer: 1, lastWords: ESCAPES };
    Object.assign(entries[0].result, { ending: "died", killer: ESCAPES });
    entries[1].view.name = ESCAPES;
    Object.assign(entries.at(-1)[1], { view: { ending: [ending] }, events: [[ending]] });
  });
  expect((await tryOut(bytes)).verdict).toBe("refuted");
});
