/** A recording as asciicast v2: https://docs.asciinema.org/manual/asciicast/v2/ */
import { statSync } from "node:fs";
import { Surface } from "../../core/surface.ts";
import { grouped } from "../../core/words.ts";
import { ifPossible } from "../../store/disk/files.ts";
import { RecordingError } from "../../store/recordings/format.ts";
import { openRecording } from "../../store/recordings/open.ts";
import type { Settings } from "../../store/settings/settings.ts";
import { Frames } from "../../terminal/frames.ts";
import { adaptFrame } from "../../ui/display/adapt.ts";
import { Preferences } from "../../ui/preferences.ts";
import { Playback, TICK_MS } from "../../ui/scenes/replay/playback.ts";
import { projectorFor } from "../../ui/scenes/replay/projectors.ts";
import { ReelView } from "../../ui/scenes/replay/reel-view.ts";
import { resultInWords } from "../../ui/scenes/replay/words.ts";
import { UsageError } from "../errors.ts";
import { type Destination, openSink } from "../output/destination.ts";
import { writeWhole } from "../output/sink.ts";
import { writeAll } from "../output.ts";

const SIZE = { width: 100, height: 32 };
/** No cursor and no wrapping, on a clear screen; and then all as it was, under the picture. */
const OPENING = "\x1b[?25l\x1b[?7l\x1b[2J";
const CLOSING = `\x1b[0m\x1b[?7h\x1b[?25h\x1b[${SIZE.height};1H\r\n`;
/** Between moves, effects are drawn on one tick in this many, which keeps a cast to a fair size. */
const EFFECT_TICKS = 2;
/** How long the last move stays on show. */
const LAST_TICKS = 90;
/** Of work, not of waiting for a pipe. A long win takes a small part of it. */
const PATIENCE_SECONDS = 300;

export async function writeCast(
  path: string,
  speed: number | undefined,
  output: Destination,
): Promise<number> {
  const recording = await openRecording(path);
  if (output !== undefined && isSameFile(path, output)) {
    throw new UsageError("-o names the recording itself; give the cast another name");
  }
  // A cast is a picture for other people's screens, whatever this one can do.
  const settings = {
    ...new Preferences().settings,
    colours: "24-bit",
    screenReader: false,
  } as const;
  const project = await projectorFor(recording);
  const playback = new Playback(recording, project, settings, speed ?? settings.replaySpeed);
  const sink = await openSink(output);
  await writeWhole(sink, () => writeAll(castOf(playback, settings), sink));
  return 0;
}

/** The cast's lines. All that it shows has been through a `Surface`, which keeps no control codes. */
export function* castOf(
  playback: Playback,
  settings: Readonly<Settings>,
  patienceSeconds = PATIENCE_SECONDS,
): Generator<string> {
  const deadline = secondsWorked() + patienceSeconds;
  const isLate = () => secondsWorked() >= deadline;
  const { header, recorded } = playback.recording;
  const title = `Orrery, ${header.game}: ${resultInWords(header.result, recorded.nouns)}`;
  yield lineOf({ version: 2, ...SIZE, title, env: { TERM: "xterm-256color" } });
  yield lineOf([0, "o", OPENING]);

  const view = new ReelView(playback);
  const screen = Surface.blank(SIZE.width, SIZE.height);
  const frames = new Frames("24-bit");
  const decoder = new TextDecoder();
  let drawn = { index: -1, tick: 0, wasMoving: false };
  let tick = 0;
  for (let lingered = 0; lingered < LAST_TICKS; tick++) {
    const { index, projector, isAtEnd, fault } = playback;
    if (fault) throw new RecordingError(`can't finish the cast: ${fault.message}`);
    if (index !== drawn.index || (drawn.wasMoving && tick - drawn.tick >= EFFECT_TICKS)) {
      if (isLate()) throw new RecordingError(`can't finish the cast: ${tooLong(playback)}`);
      view.draw(screen);
      adaptFrame(screen, settings);
      const text = decoder.decode(frames.encode(screen.cells));
      if (text !== "") yield lineOf([secondsAt(tick), "o", text]);
      drawn = { index, tick, wasMoving: projector.isMoving() };
    }
    if (isAtEnd) lingered++;
    playback.tick(isLate);
  }
  yield lineOf([secondsAt(tick), "o", CLOSING]);
}

function secondsWorked(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function tooLong({ index, last }: Playback): string {
  return `it takes too long to draw, and had reached move ${grouped(index)} of ${grouped(last)}`;
}

function secondsAt(tick: number): number {
  return Math.round(tick * TICK_MS) / 1000;
}

function lineOf(entry: unknown): string {
  return `${JSON.stringify(entry)}\n`;
}

function isSameFile(path: string, other: string): boolean {
  const [a, b] = [path, other].map((each) => ifPossible(() => statSync(each)));
  return a !== undefined && a.ino === b?.ino && a.dev === b.dev;
}
