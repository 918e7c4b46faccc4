import { quoted } from "../../core/guesses.ts";
import { grouped } from "../../core/words.ts";
import { type Command, readOptions } from "../command.ts";
import { badValue, UsageError } from "../errors.ts";
import { isWholeNumber } from "../number-options.ts";
import { pathOperand } from "../operands.ts";
import { choiceOption, type Option, switchOption } from "../options.ts";
import { type Destination, OUTPUT_OPTION } from "../output/destination.ts";

const SLOWEST_MS = 5000;

const SPEED_OPTION: Option<number | undefined> = {
  flags: "--speed <ms>",
  about: "milliseconds from one move to the next (default: your replay-speed setting)",
  read(typed) {
    if (typed === undefined) return undefined;
    if (isWholeNumber(typed, 1, SLOWEST_MS)) return Number(typed);
    throw badValue("--speed", typed, `give whole milliseconds from 1 to ${grouped(SLOWEST_MS)}`);
  },
};

const OUTPUT: Option<Destination> = {
  ...OUTPUT_OPTION,
  about: "write the cast there, whole or not at all",
  read(typed) {
    if (typed && /\{\w+\}/.test(typed)) {
      throw new UsageError("replay writes one file, and has nothing to put in its name's braces");
    }
    return OUTPUT_OPTION.read(typed);
  },
};

const OPTIONS = {
  speed: SPEED_OPTION,
  shouldVerify: switchOption("--verify", "play its commands again, and check its score and views"),
  format: choiceOption("-f, --format <format>", "{}: write asciicast v2, for asciinema", ["cast"]),
  output: OUTPUT,
};

const FILE = pathOperand("file", "the path of a recording");

export const REPLAY: Command = {
  name: "replay",
  summary: "Watch the recording of a finished game, check it, or turn it into a cast",
  operands: [FILE],
  options: Object.values(OPTIONS),
  examples: [
    { call: "replay moria.orrec", about: "Watch it" },
    { call: "replay moria.orrec --verify", about: "See whether a friend's score is true" },
    { call: "replay moria.orrec --speed 80 -o moria.cast", about: "For asciinema" },
  ],
  async run(typedFor) {
    const path = FILE.read(typedFor(FILE));
    const { speed, shouldVerify, format, output } = readOptions(OPTIONS, typedFor);
    const isCast = format !== undefined || typedFor(OUTPUT) !== undefined;
    if (shouldVerify && isCast) {
      throw new UsageError("--verify writes no cast; run it without --format and -o");
    }
    if (output !== undefined && !format && !/\.cast$/i.test(output)) {
      throw new UsageError(`${quoted(output)} doesn't end in .cast; rename it, or add -f cast`);
    }
    if (shouldVerify) return (await import("./verify.ts")).verifyFile(path);
    if (isCast) return (await import("./cast.ts")).writeCast(path, speed, output);
    return (await import("./watch.ts")).watch(path, speed);
  },
};
