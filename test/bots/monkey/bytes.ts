/** Raw random bytes, sent to the built executable in a pseudo-terminal. */
import { Dice } from "../../../src/core/dice.ts";
import { Saves } from "../../../src/store/saves.ts";
import { beginner, saveAll, savesIn } from "../../e2e/careers.ts";
import { cleanUp, launch, makeHome } from "../../e2e/harness.ts";

const STARTS = [[], ["play", "mines"], ["play", "vault"], ["play", "dungeon"]];
const [CTRL_C, CTRL_Z] = [0x03, 0x1a];
/** ctrl+c would end the run at once, and ctrl+z would stop it, with no shell to go on. */
const BYTES = Array.from({ length: 256 }, (_, byte) => byte).filter(
  (byte) => byte !== CTRL_C && byte !== CTRL_Z,
);
/** Chance alone would seldom begin a sequence. */
const OPENINGS = ["\x1b[", "\x1b[<", "\x1b[M", "\x1bO", "\x1b[?", "\x1b[200~"];
const OPENING_SHARE = 0.1;
const LONGEST_WRITE = 64;
/** Long enough for the game to draw between most writes. */
const GAP_MS = 20;
/** Ends any paste or sequence that the noise has left open. */
const CLOSING = "\x1b[201~   ";

/** Throws unless every launch ends cleanly, by ctrl+c or by a key of its own, and leaves good saves. */
export async function sendNoise(seed: string, count: number) {
  const dice = Dice.at(seed, "monkey/bytes");
  const home = makeHome();
  const args = STARTS[Number(seed) % STARTS.length];
  const figures = { bytes: 0, launches: 0, frames: 0 };
  saveAll(home, beginner("Wren"));
  try {
    while (figures.bytes < count) {
      const game = await launch({ home, args, width: 80, height: 24, kitty: dice.chance(0.5) });
      game.press("enter");
      while (figures.bytes < count && game.process.exitCode === null && !game.process.signalCode) {
        const noise = noiseOf(dice);
        game.send(noise);
        figures.bytes += noise.length;
        await Bun.sleep(GAP_MS);
      }
      game.send(CLOSING + String.fromCharCode(CTRL_C));
      const status = await game.exited();
      if (status !== 0) throw new Error(`it ended with ${status}:\n${game.screen.trim()}`);
      figures.launches++;
      figures.frames += game.frameCount;
    }
    const problem = new Saves(savesIn(home)).list().find(({ kind }) => kind === "problem");
    if (problem) throw new Error(`a save is ${problem.problem}`);
    return figures;
  } finally {
    await cleanUp();
  }
}

function noiseOf(dice: Dice): Buffer {
  const opening = dice.chance(OPENING_SHARE) ? dice.pick(OPENINGS) : "";
  const bytes = Uint8Array.from({ length: dice.int(1, LONGEST_WRITE) }, () => dice.pick(BYTES));
  const closing = opening.endsWith("~") ? CLOSING : "";
  return Buffer.concat([Buffer.from(opening), bytes, Buffer.from(closing)]);
}
