/** What a still screen costs: bytes written, and times that a thread is woken. */
import { sumOf } from "../../src/core/numbers.ts";
import type { Finding } from "./bench.ts";
import { switchesOf } from "./proc.ts";
import type { Pty } from "./pty.ts";
import { checkArrival, type Route, setOut, withRoutes } from "./routes.ts";
import { isChosen, routesTo } from "./screens.ts";
import { follow, REPEAT_PACE } from "./strokes.ts";

/** Milliseconds: for the save and any work ahead to end, and then for watching. */
const SETTLING = 2500;
const WATCH = 1000;
/** Bun looks at its heap every second until that has been steady for half a minute. */
const LONG = { settling: 45_000, watch: 60_000 };
/**
 * With the runtime's own timers off, whatever wakes the main thread is the game's doing. One is Bun's.
 * Two are its engine's, which collect garbage once, some seconds after a burst of work.
 */
const GAME_ALONE = {
  BUN_GC_TIMER_DISABLE: "1",
  BUN_JSC_percentCPUPerMBForEdenTimer: "1e-12",
  BUN_JSC_percentCPUPerMBForFullTimer: "1e-12",
};
const TOURS_AT_ONCE = 8;
const NONE = { atMost: 0 };

interface Watch {
  name: string;
  bytes: number;
  main: number;
  others: number;
}

export function benchStill(screens: string[]): Promise<Finding[]> {
  return withRoutes(async (routes) => {
    const { tours } = routesTo(screens, routes);
    if (screens.length > 0) return totalsOf(await watchAll(tours, screens));
    const [first] = tours;
    if (!first) throw new Error("there are no tours");
    const [watches, { early, late }] = await Promise.all([
      watchAll(tours, screens),
      watchAsShipped(first),
    ]);
    return [
      ...totalsOf(watches),
      { ...shipped("With Bun's timer, at first", early), target: NONE },
      { ...shipped("With Bun's timer, later", late), target: NONE },
    ];
  });
}

function totalsOf(watches: Watch[]): Finding[] {
  return [
    { ...totalOf("Written, on every screen", watches, "bytes", "bytes"), target: NONE },
    { ...totalOf("Wake-ups by the game", watches, "main", "times"), target: NONE },
    totalOf("Of Bun's other threads", watches, "others", "times"),
  ];
}

/** The longest tours go first, so that none is left running alone at the end. */
async function watchAll(tours: Route[], screens: string[]): Promise<Watch[]> {
  const waiting = tours.toSorted((a, b) => b.stops.length - a.stops.length).values();
  const watches: Watch[] = [];
  const lane = async () => {
    for (const tour of waiting) watches.push(...(await watchTour(tour, screens)));
  };
  await Promise.all(Array.from({ length: TOURS_AT_ONCE }, lane));
  return watches;
}

function watchTour(tour: Route, screens: string[]): Promise<Watch[]> {
  return setOut({ ...tour, env: { ...tour.env, ...GAME_ALONE } }, async (game) => {
    const watches: Watch[] = [];
    for (const stop of tour.stops) {
      await follow(game, stop.strokes, REPEAT_PACE);
      await checkArrival(game, stop);
      if (!isChosen(stop.name, screens)) continue;
      await Bun.sleep(SETTLING);
      watches.push(await watch(game, stop.name, WATCH));
    }
    return watches;
  });
}

function watchAsShipped(tour: Route) {
  return setOut(tour, async (game) => {
    await Bun.sleep(SETTLING);
    const early = await watch(game, `the first ${LONG.settling / 1000} seconds`, LONG.settling);
    const late = await watch(game, `the next ${LONG.watch / 1000} seconds`, LONG.watch);
    return { early, late };
  });
}

async function watch(game: Pty, name: string, milliseconds: number): Promise<Watch> {
  const { bytes } = game;
  const before = switchesOf(game.pid);
  await Bun.sleep(milliseconds);
  const after = switchesOf(game.pid);
  const others = sumOf([...after.others], ([id, count]) => count - (before.others.get(id) ?? 0));
  return { name, bytes: game.bytes - bytes, main: after.main - before.main, others };
}

function totalOf(
  what: string,
  watches: Watch[],
  part: Exclude<keyof Watch, "name">,
  unit: string,
): Finding {
  const guilty = watches.filter((each) => each[part] > 0).map(({ name }) => name);
  const examples = guilty.length > 0 ? `, such as ${guilty.slice(0, 8).join(", ")}` : "";
  const detail = `on ${guilty.length} of ${watches.length} screens, a second each${examples}`;
  return { what, value: sumOf(watches, (each) => each[part]), unit, detail };
}

function shipped(what: string, { name, bytes, main, others }: Watch): Finding {
  const detail = `the main thread, in ${name}; the others, ${others} times; ${bytes} bytes`;
  return { what, value: main, unit: "times", detail };
}
