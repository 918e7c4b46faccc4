/** The ways through every screen, which are those of the tests' tours, and a place to take them. */
import { cpSync, mkdtempSync } from "node:fs";
import type { Size } from "../../src/core/geometry.ts";
import { EXECUTABLE, run, withBuild } from "./programs.ts";
import { Pty } from "./pty.ts";

export interface Stop {
  name: string;
  /** Something that it says. */
  sign: string;
  /** What the terminal sends for each key that leads here from the last stop. */
  strokes: string[];
}

export interface Route {
  title: string;
  /** Its saves and settings. */
  home: string;
  args: string[];
  /** It has a command line of its own, or a disk that won't take saves. */
  needsOwnLaunch: boolean;
  env: Record<string, string>;
  size: Size;
  stops: Stop[];
}

/** A route, and the keys to press over and over at its end. */
export interface Workout extends Route {
  strokes: string[];
}

export interface Routes {
  tours: Route[];
  workouts: Workout[];
}

/** Builds the executable and furnishes the homes, which last until `work` is done. */
export function withRoutes<T>(work: (routes: Routes, folder: string) => Promise<T>) {
  return withBuild((folder) => {
    const { output } = run([process.execPath, "test/benches/itinerary.ts", folder]);
    return work(JSON.parse(output), folder);
  });
}

/** Plays in a copy of the route's home, from the first frame until `work` is done. */
export async function setOut<T>(
  route: Route,
  work: (game: Pty, home: string) => Promise<T>,
): Promise<T> {
  const home = mkdtempSync(`${route.home}-`);
  cpSync(route.home, home, { recursive: true, preserveTimestamps: true });
  const game = new Pty([EXECUTABLE, ...route.args], { ...route, home });
  try {
    await game.firstFrame;
    return await work(game, home);
  } finally {
    await game.kill();
  }
}

/** A figure from the wrong screen is worse than none. */
export async function checkArrival(game: Pty, { name, sign }: Stop): Promise<void> {
  if (!(await game.shows(sign))) throw new Error(`"${name}" was not reached: no "${sign}" shows`);
}
