/** The executable's memory after one sitting has been to every screen, and a long flight's. */
import { TICKS_PER_SECOND } from "../../src/ui/scene.ts";
import type { Finding } from "./bench.ts";
import { takeGrandTour } from "./grand-tour.ts";
import { memoryOf } from "./proc.ts";
import { compiledPeer, run } from "./programs.ts";
import { setOut, withRoutes } from "./routes.ts";

const MOST_TIMES_AS_MUCH = 4;
const PEER_RUNS = 9;
const TICKS_A_MINUTE = 60 * TICKS_PER_SECOND;
/** The first hour fills the log and warms the caches and the compiler. The second is judged. */
const MINUTES = { inAll: 120, toAMark: 5 };
/** The allowance is for the engine's code and spare pages, which come and go between marks. */
const MOST_GROWTH = 1.05;

/** In megabytes: the most that was resident, and the anonymous memory at the end. */
interface Peak {
  peak: number;
  own: number;
}

interface Mark {
  heap: number;
  resident: number;
}

export function benchMemory(): Promise<Finding[]> {
  return withRoutes(async ({ tours }, folder) => {
    const command = [compiledPeer(folder)];
    const peer = mostOf(Array.from({ length: PEER_RUNS }, () => peakOf(command)));
    const [first] = tours;
    if (!first) throw new Error("there are no tours");
    return setOut(first, async (game, home) => {
      const atTitle = compared("At the title", game.pid, peer);
      const { reached, missed } = await takeGrandTour(game, home, tours);
      const toured = compared("After every screen", game.pid, peer);
      const detail = `not reached from the title: ${missed.join(", ")}`;
      return [
        atTitle,
        { ...toured, target: { atMost: MOST_TIMES_AS_MUCH } },
        { what: "The tour's length", value: reached, unit: "stops", detail },
      ];
    });
  });
}

/** What the system says of a child that has ended would count its parent's memory too. */
function peakOf(command: string[]): Peak {
  const { pid } = Bun.spawn(command, { stdout: "pipe" });
  let last: Peak = { peak: 0, own: 0 };
  for (let memory = memoryOf(pid); memory.peak > 0; memory = memoryOf(pid)) last = memory;
  return last;
}

function mostOf(runs: Peak[]): Peak {
  return runs.reduce((most, each) => (each.peak > most.peak ? each : most));
}

function compared(what: string, pid: number, peer: Peak): Finding {
  const { now, peak, own } = memoryOf(pid);
  const detail =
    `${now.toFixed(0)} MB against ${peer.peak.toFixed(0)}; anonymous, ${own.toFixed(0)} ` +
    `against ${peer.own.toFixed(1)}; the peak was ${peak.toFixed(0)}`;
  return { what, value: now / peer.peak, unit: "times as much", detail };
}

export function benchLongFlight(): Finding[] {
  const ticks = [MINUTES.inAll, MINUTES.toAMark].map((minutes) => `${minutes * TICKS_A_MINUTE}`);
  const { output } = run([process.execPath, "test/benches/long-flight.ts", ...ticks]);
  const log: { marks: Mark[]; places: number; systems: number } = JSON.parse(output);
  const detail = `${ticks[0]} ticks, drawn, with ${log.systems} jumps`;
  return [
    { what: "Two hours of flight", value: log.places, unit: "places", detail },
    growthOf("Live heap, second hour", log.marks, "heap"),
    growthOf("Resident, second hour", log.marks, "resident"),
  ];
}

function growthOf(what: string, marks: Mark[], part: keyof Mark): Finding {
  const sizes = marks.map((mark) => mark[part] / 2 ** 20);
  const half = sizes.length / 2;
  const value = Math.max(...sizes.slice(half)) / Math.max(...sizes.slice(0, half));
  const detail = `MB every ${MINUTES.toAMark} minutes: ${sizes.map((size) => size.toFixed(1)).join(" ")}`;
  return { what, value, unit: "times the first", target: { atMost: MOST_GROWTH }, detail };
}
