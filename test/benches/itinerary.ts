/**
 * Furnishes a home for every tour and workout, under the folder that it is given, and prints them as
 * the benches want them: see scripts/benches/routes.ts.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { configPath } from "../e2e/config.ts";
import { furnish, SIZES, strokesOf, type Tour } from "../e2e/screens/tour.ts";
import { TOURS } from "../e2e/screens/tours.ts";
import { WORKOUTS } from "./workouts.ts";

const [folder] = process.argv.slice(2);
let homes = 0;

function routeOf([title, tour]: [string, Tour]) {
  const home = join(folder, `home-${homes++}`);
  furnish(home, tour, "picture");
  const { args = [], env = {}, stops } = tour;
  // A click is aimed at the picture in the size that its stop is reached in.
  const clickAt = stops.findIndex(([, keys]) => keys.startsWith("click:"));
  const size = SIZES[clickAt < 0 ? 1 : clickAt % 2];
  const legs = stops.map(([name, keys, sign]) => ({ name, sign, strokes: strokesOf(keys) }));
  const needsOwnLaunch = args.length > 0 || tour.mend !== undefined;
  return { title, home, args, needsOwnLaunch, env, size, stops: legs };
}

/** A workout is played as a player would have it, with everything moving. */
function workoutOf([title, { keys, ...tour }]) {
  const route = routeOf([title, tour]);
  const config = configPath(route.home);
  writeFileSync(config, readFileSync(config, "utf8").replace("reduced-motion = true", ""));
  return { ...route, strokes: strokesOf(keys) };
}

const tours = Object.entries(TOURS).map(routeOf);
const workouts = Object.entries(WORKOUTS).map(workoutOf);
await Bun.write(Bun.stdout, JSON.stringify({ tours, workouts }));
