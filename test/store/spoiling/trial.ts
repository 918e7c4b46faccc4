/** A spoilt file is refused in plain words or it plays; and either way it is left as it was. */
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { printable } from "../../../src/core/text.ts";
import { CURRENT_SET, copySet, FIXTURES, filesOf } from "../compatibility/sets.ts";
import { atHome, OPENERS } from "../opening.ts";
import { playOn } from "../playing-on.ts";
import { scratchFolder } from "../shelf.ts";
import { BLOATS, editsOf, SLY_CHANGES, spoilt } from "./damage.ts";

/** Any larger, and each further change would be slow to try. */
const LARGEST_WARPED = 300_000;
const LONGEST_MESSAGE = 600;
/** What a message has in it when an error that nobody foresaw has got through. */
const JARGON =
  /undefined is|"null"|\[object |is not a function|call stack|Invalid type|out of memory/i;

export const soundBytes = (file) => readFileSync(join(FIXTURES, CURRENT_SET, file));

function secondsWorked() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function checkWording(message) {
  const isPlain = message.split("\n").every((line) => line === printable(line));
  if (isPlain && message.length <= LONGEST_MESSAGE && !JARGON.test(message)) return;
  throw new Error(`it says: ${JSON.stringify(message.slice(0, LONGEST_MESSAGE))}`);
}

export class Trials {
  readonly tally = { refused: 0, played: 0 };
  /** In seconds of the processor's time, to open and to play. */
  readonly slowest = { seconds: 0, what: "" };
  private readonly home = copySet(CURRENT_SET, scratchFolder());
  private readonly files;

  constructor(
    private readonly kind,
    private readonly presses,
  ) {
    this.files = filesOf(CURRENT_SET, kind);
  }

  /** Cut, or changed in a byte, a word or a value. */
  spoil(seed, numRuns) {
    const each = this.files.map((file) =>
      spoilt(file, soundBytes(file)).map((damage) => ({
        file,
        ...damage,
        [fc.toStringMethod]: () => `${file}: ${damage.how}`,
      })),
    );
    const property = fc.asyncProperty(fc.oneof(...each), async (trial) => {
      await this.try(trial);
    });
    return fc.assert(property, { seed, numRuns, endOnFailure: true, includeErrorInReport: true });
  }

  /** For JSON: of many changes at once, it keeps all that the file still loads with. */
  warp(seed, numRuns, changes) {
    const each = this.files.map((file) => {
      const json = JSON.parse(soundBytes(file).toString());
      const edits = fc.array(editsOf(json, SLY_CHANGES), {
        minLength: changes,
        maxLength: changes,
      });
      return edits.map((all) => ({ file, json, all, [fc.toStringMethod]: () => file }));
    });
    const property = fc.asyncProperty(fc.oneof(...each), async ({ file, json, all }) => {
      await this.try(this.warped(file, json, all));
    });
    return fc.assert(property, { seed, numRuns, endOnFailure: true, includeErrorInReport: true });
  }

  private warped(file, json, edits) {
    const path = join(this.home, file);
    const kept = [];
    let warped = json;
    for (const edit of edits) {
      const further = edit.apply(warped);
      writeFileSync(path, JSON.stringify(further));
      const { held, told } = OPENERS[this.kind](path, this.home);
      if (!held || told.length > 0 || statSync(path).size > LARGEST_WARPED) continue;
      warped = further;
      kept.push(edit);
    }
    return {
      file,
      how: kept.map(({ how }) => how).join(", "),
      bytes: Buffer.from(JSON.stringify(warped)),
      kept,
    };
  }

  /** Fills a file in one of the `BLOATS` ways, and returns what opening it cost another process. */
  tryApart(how, size) {
    const [file] = this.files;
    const bytes = BLOATS[how](soundBytes(file), size);
    writeFileSync(join(this.home, file), bytes);
    const command = [
      process.execPath,
      join(import.meta.dir, "apart.ts"),
      this.kind,
      this.home,
      file,
    ];
    const { stdout, stderr, success } = Bun.spawnSync(command);
    if (!success) throw new Error(`${file}, with ${size} bytes of ${how}: ${stderr}`);
    const { told, isOpen, ...cost } = JSON.parse(stdout.toString());
    this.checkOutcome({ file, bytes }, told, isOpen);
    return cost;
  }

  private checkOutcome({ file, bytes }, told, isOpen) {
    for (const message of told) checkWording(message);
    if (!isOpen && told.length === 0) throw new Error(`${file} is refused without a word`);
    if (!readFileSync(join(this.home, file)).equals(bytes)) throw new Error(`${file} was changed`);
    this.tally[isOpen ? "played" : "refused"]++;
  }

  /** Returns what the player is told. */
  async try({ file, how, bytes }) {
    const path = join(this.home, file);
    writeFileSync(path, bytes);
    const start = secondsWorked();
    try {
      const { told, stage } = await OPENERS[this.kind](path, this.home);
      if (stage) await this.play(stage, how);
      this.checkOutcome({ file, bytes }, told, Boolean(stage));
      return told;
    } finally {
      const seconds = secondsWorked() - start;
      if (seconds > this.slowest.seconds)
        Object.assign(this.slowest, { seconds, what: `${file}: ${how}` });
      writeFileSync(path, soundBytes(file));
    }
  }

  private async play(stage, seed) {
    const elsewhere = join(this.home, "elsewhere");
    await atHome(elsewhere, () => playOn(stage(), seed, this.presses));
    rmSync(elsewhere, { recursive: true, force: true });
  }
}
