/** Saving, loading and the title after ten times a long career, beside the same after one. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { span } from "../../src/core/spans.ts";
import { addMessage } from "../../src/game/turns/messages.ts";
import type { Voyage } from "../../src/game/voyage/voyage.ts";
import { decode, encode, MAX_SAVE_BYTES } from "../../src/store/format.ts";
import { Saves } from "../../src/store/saves.ts";
import { type Finding, race } from "./bench.ts";
import { FULL_SCALE, longCareer } from "./long-career.ts";
import { EXECUTABLE, withBuild } from "./programs.ts";
import { Pty } from "./pty.ts";

const CHARACTERS = 10;
const LAUNCHES = 15;
/** Work is repeated, since CPU time is too coarse a clock for doing it once. */
const REPEATS = 10;
const MOST_LAUNCH_RATIO = 1.5;
const MOST_PERCENT_OF_LIMIT = 25;

/** A player's home, with `scale` times ten characters who have each had such a career. */
class Home {
  readonly voyage: Voyage;
  readonly bytes: Buffer;
  readonly saves: Saves;

  constructor(
    readonly path: string,
    scale: number,
  ) {
    this.voyage = longCareer(scale);
    this.bytes = encode(this.voyage, new Date());
    this.saves = new Saves(join(path, "data/orrery/saves"));
    mkdirSync(this.saves.folder, { recursive: true });
    for (let number = 1; number <= scale * CHARACTERS; number++) {
      writeFileSync(join(this.saves.folder, `${number}.json`), this.bytes);
    }
  }

  saveAfterMove(): void {
    const save = this.saves.open("1");
    const { crawl, messages } = save.voyage;
    if (!crawl) throw new Error("the career should stand aboard a wreck");
    addMessage(messages, [span(`You wait for turn ${++crawl.turn}.`, 0)]);
    save.write();
  }
}

export function benchCareer(): Promise<Finding[]> {
  return withBuild(async (folder) => {
    const long = new Home(join(folder, "long"), 1);
    const tenfold = new Home(join(folder, "tenfold"), FULL_SCALE);
    const launch = await launches(folder, tenfold.path);
    return [sizeOf(long, tenfold), ...growth(long, tenfold), launch];
  });
}

function sizeOf(long: Home, tenfold: Home): Finding {
  const kilobytes = ({ bytes }: Home) => Math.round(bytes.length / 1024);
  return {
    what: "Size of the save",
    value: (100 * tenfold.bytes.length) / MAX_SAVE_BYTES,
    unit: "% of the limit",
    target: { atMost: MOST_PERCENT_OF_LIMIT },
    detail: `${kilobytes(tenfold)} KB against ${kilobytes(long)}`,
  };
}

function growth(long: Home, tenfold: Home): Finding[] {
  const compared = (what: string, atMost: number, work: (home: Home) => unknown): Finding => {
    const repeated = (home: Home) => () => () => {
      for (let count = 0; count < REPEATS; count++) work(home);
    };
    const times = race({ long: repeated(long), tenfold: repeated(tenfold) });
    const each = (time: number) => (time / REPEATS).toFixed(1);
    const detail = `${each(times.tenfold)} ms against ${each(times.long)}`;
    return {
      what,
      value: times.tenfold / times.long,
      unit: "times as long",
      target: { atMost },
      detail,
    };
  };
  const dataRatio = Number((tenfold.bytes.length / long.bytes.length).toFixed(1));
  return [
    compared("Saving after a move", dataRatio, (home) => home.saveAfterMove()),
    compared("Loading", dataRatio, ({ bytes }) => decode(bytes)),
    compared("Listing the characters", FULL_SCALE * dataRatio, ({ saves }) => saves.list()),
  ];
}

async function launches(empty: string, crowded: string): Promise<Finding> {
  const best = { empty: Infinity, crowded: Infinity };
  for (let round = 0; round < LAUNCHES; round++) {
    best.empty = Math.min(best.empty, await timeToTitle(empty));
    best.crowded = Math.min(best.crowded, await timeToTitle(crowded));
  }
  return {
    what: "Launch, with 100 characters",
    value: best.crowded / best.empty,
    unit: "times as long",
    target: { atMost: MOST_LAUNCH_RATIO },
    detail: `${best.crowded.toFixed(1)} ms against ${best.empty.toFixed(1)} with none`,
  };
}

/** In milliseconds of the main thread's CPU time. */
async function timeToTitle(home: string): Promise<number> {
  const game = new Pty([EXECUTABLE], { home, size: { width: 120, height: 40 } });
  const { cpu } = await game.firstFrame;
  await game.kill();
  return cpu;
}
