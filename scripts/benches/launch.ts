/** From launch to the title's first frame, beside a program that only writes a line. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Finding } from "./bench.ts";
import { compiledPeer, EXECUTABLE, type Times } from "./programs.ts";
import { Pty } from "./pty.ts";
import { type Route, withRoutes } from "./routes.ts";

const ROUNDS = 25;
const MOST_TIMES_AS_LONG = 4;
/** The tour whose home each launch is made from. */
const HOMES = { "With no character": "first launch", "With a character": "docked" };

class Contender {
  readonly best: Times = { elapsed: Infinity, cpu: Infinity };

  constructor(private readonly launch: () => Pty) {}

  async takeTurn(): Promise<void> {
    const program = this.launch();
    const { elapsed, cpu } = await program.firstFrame;
    await program.kill();
    this.best.elapsed = Math.min(this.best.elapsed, elapsed);
    if (cpu < this.best.cpu) this.best.cpu = cpu;
  }
}

export function benchLaunch(): Promise<Finding[]> {
  return withRoutes(async ({ tours }, folder) => {
    const entries = Object.entries(HOMES).map(([what, title]) => {
      const route = withUsualSettings(tours, title);
      return { what, ours: new Contender(() => new Pty([EXECUTABLE], route)) };
    });
    const command = [compiledPeer(folder)];
    const setting = { home: folder, size: { width: 120, height: 40 }, frameEnd: "\n" };
    const peer = new Contender(() => new Pty(command, setting));
    for (let round = 0; round < ROUNDS; round++) {
      await peer.takeTurn();
      for (const { ours } of entries) await ours.takeTurn();
    }
    return entries.map(({ what, ours }) => compared(what, ours.best, peer.best));
  });
}

function withUsualSettings(tours: Route[], title: string): Route {
  const route = tours.find((tour) => tour.title === title);
  if (!route) throw new Error(`no tour is called "${title}"`);
  rmSync(join(route.home, "config"), { recursive: true });
  return route;
}

function compared(what: string, ours: Times, peer: Times): Finding {
  const pair = (time: keyof Times) =>
    `${ours[time].toFixed(1)} ms against ${peer[time].toFixed(1)}`;
  return {
    what,
    value: ours.elapsed / peer.elapsed,
    unit: "times as long",
    target: { atMost: MOST_TIMES_AS_LONG },
    detail: `${pair("elapsed")}; of the main thread's CPU, ${pair("cpu")}`,
  };
}
