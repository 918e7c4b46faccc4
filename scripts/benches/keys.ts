/** From a key to the end of its frame, on every screen of the executable, with saving on. */
import { RECEIPT, RECEIPTS_VARIABLE } from "../../src/terminal/receipts.ts";
import { TICKS_PER_SECOND } from "../../src/ui/scene.ts";
import type { Finding } from "./bench.ts";
import type { Times } from "./programs.ts";
import type { Pty } from "./pty.ts";
import { checkArrival, type Route, setOut, type Workout, withRoutes } from "./routes.ts";
import { isChosen, routesTo } from "./screens.ts";
import { ESC, F1, follow, REPEAT_PACE } from "./strokes.ts";

const HALF_A_TICK = Math.round(10_000 / TICKS_PER_SECOND / 2) / 10;
/** How often the list of keys is opened and closed at each stop, which repaints every cell. */
const ROUNDS_AT_A_STOP = 5;
const KEYS_IN_A_WORKOUT = 200;
/** It would take the key that opens the list for an answer. */
const CATCHES_KEYS = "rebinding-catch";

/** The keys that were timed on one screen. */
interface Timings {
  name: string;
  /** Those that led to it, for the first time since launch. */
  opening: Times[];
  keys: Times[];
}

export function benchKeys(screens: string[]): Promise<Finding[]> {
  return withRoutes(async (routes) => {
    const { tours, workouts } = routesTo(screens, routes);
    const [stops, played]: [Timings[], Timings[]] = [[], []];
    for (const tour of tours) stops.push(...(await timeTour(tour, screens)));
    for (const workout of workouts) played.push(await timeWorkout(workout));
    return [...stops.map(rowOf), ...played.map(rowOf), ...summaryOf(stops, played)];
  });
}

function timeTour(route: Route, screens: string[]): Promise<Timings[]> {
  return setOut(route, async (game) => {
    const timings: Timings[] = [];
    for (const stop of route.stops) {
      const opening = await follow(game, stop.strokes);
      await checkArrival(game, stop);
      if (!isChosen(stop.name, screens)) continue;
      const keys = stop.name === CATCHES_KEYS ? [] : await repaint(game);
      timings.push({ name: stop.name, opening, keys });
    }
    return timings;
  });
}

function repaint(game: Pty): Promise<Times[]> {
  return follow(game, cycled([F1, ESC], 2 * ROUNDS_AT_A_STOP), REPEAT_PACE);
}

/**
 * With everything moving, the next frame may be a tick's: one drawn before the key was read, or long
 * after a key that changed nothing. So each key is timed to its receipt, and every key must get one.
 */
function timeWorkout(workout: Workout): Promise<Timings> {
  const env = { ...workout.env, [RECEIPTS_VARIABLE]: "1" };
  return setOut({ ...workout, env }, async (game) => {
    for (const stop of workout.stops) await follow(game, stop.strokes);
    const keys: Times[] = [];
    for (const stroke of cycled(workout.strokes, KEYS_IN_A_WORKOUT)) {
      await Bun.sleep(REPEAT_PACE);
      keys.push(await game.pressUntil(RECEIPT, stroke));
    }
    return { name: `playing: ${workout.title}`, opening: [], keys };
  });
}

function cycled(strokes: string[], length: number): string[] {
  return Array.from({ length }, (_, index) => strokes[index % strokes.length] ?? "");
}

/** Each measure's own percentile, by nearest rank: of fewer than 100, the 99th is the worst. */
function percentile(all: Times[], share: number): Times {
  const of = (time: keyof Times) =>
    all.map((times) => times[time]).sort((a, b) => a - b)[Math.ceil(share * all.length) - 1] ?? 0;
  return { elapsed: of("elapsed"), cpu: of("cpu") };
}

function told({ elapsed, cpu }: Times): string {
  return `${elapsed.toFixed(1)} ms (CPU ${cpu.toFixed(1)})`;
}

function figureOf(what: string, keys: Times[], more = ""): Finding {
  const { elapsed, cpu } = percentile(keys, 0.99);
  const detail = `CPU ${cpu.toFixed(1)}; median of ${keys.length}, ${told(percentile(keys, 0.5))}`;
  return { what, value: elapsed, unit: "ms", detail: detail + more };
}

function rowOf({ name, opening, keys }: Timings): Finding {
  const more = opening.length > 0 ? `; first opening ${told(percentile(opening, 1))}` : "";
  return figureOf(name, keys.length > 0 ? keys : opening, more);
}

function summaryOf(stops: Timings[], played: Timings[]): Finding[] {
  const all = [...stops, ...played];
  const every = all.flatMap(({ opening, keys }) => [...opening, ...keys]);
  const target = { atMost: HALF_A_TICK };
  return [
    { ...worstOf("Worst screen, in play", played, "keys"), target },
    { ...worstOf("Worst screen, repainted", stops, "keys"), target },
    worstOf("Worst first opening", stops, "opening"),
    figureOf("Every key, openings too", every),
  ];
}

function worstOf(what: string, screens: Timings[], part: "opening" | "keys"): Finding {
  const figures = screens
    .filter((screen) => screen[part].length > 0)
    .map((screen) => ({ name: screen.name, ...percentile(screen[part], 0.99) }))
    .sort((a, b) => b.elapsed - a.elapsed);
  const over = (time: keyof Times) => figures.filter((each) => each[time] > HALF_A_TICK).length;
  const detail =
    `${figures[0]?.name ?? "none"}; the median screen ${told(percentile(figures, 0.5))}; ` +
    `${over("elapsed")} of ${figures.length} over half a tick (${over("cpu")} by CPU)`;
  return { what, value: figures[0]?.elapsed ?? 0, unit: "ms", detail };
}
