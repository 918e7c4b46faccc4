/** Every tour, one after another in one sitting. Each one's files are put in place at the title. */
import { cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Pty } from "./pty.ts";
import type { Route } from "./routes.ts";
import { DOWN, ENTER, ESC, follow, letter, REPEAT_PACE } from "./strokes.ts";

/** Only the title, with no panel over it, has all of these. */
const TITLE_WORDS = "vaults, ruins held keys: manual settings quit";
const MOST_STEPS_BACK = 12;

/** The game must be at the title, in the first tour's home. */
export async function takeGrandTour(game: Pty, home: string, tours: Route[]) {
  const log = { reached: 0, missed: [] as string[] };
  for (const [index, tour] of tours.entries()) {
    const names = tour.stops.map(({ name }) => name);
    const reached = tour.needsOwnLaunch ? 0 : await take(game, home, tour, index === 0);
    log.reached += reached;
    log.missed.push(...names.slice(reached));
  }
  return log;
}

/** Gives how many of its stops were reached, and comes back to the title. */
async function take(game: Pty, home: string, tour: Route, isFirst: boolean): Promise<number> {
  if (!isFirst) await moveIn(game, home, tour);
  let reached = 0;
  for (const { strokes, sign } of tour.stops) {
    // `enter` would carry on as the last tour's character, so this one's is picked from the list.
    const isCarryingOn = reached === 0 && strokes[0] === ENTER;
    const picking = isCarryingOn ? [letter("l"), DOWN] : [];
    await follow(game, [...picking, ...strokes], REPEAT_PACE);
    if (!(await game.shows(sign))) break;
    reached++;
  }
  await backToTitle(game, tour);
  return reached;
}

async function moveIn(game: Pty, home: string, tour: Route): Promise<void> {
  for (const folder of ["data", "config"]) {
    const [from, to] = [join(tour.home, folder), join(home, folder)];
    rmSync(to, { recursive: true, force: true });
    if (existsSync(from)) cpSync(from, to, { recursive: true });
  }
  // The settings and the list of characters read their files as they open.
  await follow(game, [letter("s"), ESC, letter("l"), ESC], REPEAT_PACE);
}

async function backToTitle(game: Pty, { title }: Route): Promise<void> {
  for (let steps = 0; !(await game.shows(TITLE_WORDS, 1)); steps++) {
    if (steps === MOST_STEPS_BACK) throw new Error(`there is no way back from "${title}"`);
    await game.press(game.hasDrawn("PAUSED") ? letter("Q") : ESC);
  }
}
