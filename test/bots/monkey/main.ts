/**
 * Lets the monkey loose: `bun test/bots/monkey/main.ts SEED INPUTS [STOP...]`. It gives about that
 * many inputs at each stop, or at every stop, and prints a line of JSON before each outing and after it.
 * This is a program of its own, since it takes over its process's clock and environment.
 */
import { mkdtempSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { TOURS } from "../../e2e/screens/tours.ts";
import { DISPLAYS, Outing } from "./outing.ts";

const STDOUT = 1;
/** How long an outing is, beside the average. */
const LENGTHS = [0.25, 0.75, 1.25, 1.75];

const TEMPORARY = tmpdir();
const STOPS = Object.values(TOURS).flatMap((tour) => tour.stops.map(([stop]) => ({ tour, stop })));

/** An error in a frame or a timer has no caller to reach. */
let stray: unknown;

function inTurn(choices, turn: number) {
  return choices[turn % choices.length];
}

function tell(news) {
  writeSync(STDOUT, `${JSON.stringify(news)}\n`);
}

async function goOut(seed: string, { tour, stop }, display: string, inputs: number) {
  const home = mkdtempSync(join(TEMPORARY, "orrery-"));
  const outing = new Outing(seed, home, tour);
  tell({ stop });
  stray = undefined;
  const thrown = await outing.play(stop, display, inputs).catch((error) => error);
  const error = stray ?? thrown;
  const fault = error && `${error.stack ?? error}\n${outing.cage.text}`;
  const { figures, screens, kinds } = outing;
  tell({ stop, display, fault, figures, screens, kinds });
  rmSync(home, { recursive: true });
}

async function main(seed: string, inputs: string, ...wanted: string[]) {
  for (const event of ["uncaughtException", "unhandledRejection"]) {
    process.on(event, (error) => {
      stray ??= error;
    });
  }
  for (const [index, place] of STOPS.entries()) {
    if (wanted.length > 0 && !wanted.includes(place.stop)) continue;
    // Any four seeds in a row give each stop every display, and every length.
    const display = inTurn(Object.keys(DISPLAYS), Number(seed) + index);
    const length = inTurn(LENGTHS, Number(seed) + Math.floor(index / LENGTHS.length));
    await goOut(`${seed} ${place.stop}`, place, display, Math.ceil(Number(inputs) * length));
  }
  tell({ isDone: true });
}

// Not awaited: a process is never idle while its main module waits.
main(...process.argv.slice(2));
