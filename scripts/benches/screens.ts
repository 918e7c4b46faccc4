/** Benching some screens alone. They go by the names of the tours' stops and of the workouts. */
import type { Route, Routes } from "./routes.ts";

/** With none named, every screen is chosen. */
export function isChosen(name: string, screens: string[]): boolean {
  return screens.length === 0 || screens.includes(name);
}

/** The workouts that are chosen, and each tour as far as its last chosen stop. */
export function routesTo(screens: string[], { tours, workouts }: Routes): Routes {
  const stops = tours.flatMap((tour) => tour.stops.map(({ name }) => name));
  const names = new Set([...stops, ...workouts.map(({ title }) => title)]);
  const unknown = screens.find((name) => !names.has(name));
  if (unknown !== undefined) refuse(unknown, [...names].sort());
  return {
    tours: tours.map((tour) => cutShort(tour, screens)).filter((tour) => tour.stops.length > 0),
    workouts: workouts.filter(({ title }) => isChosen(title, screens)),
  };
}

function cutShort(tour: Route, screens: string[]): Route {
  const last = tour.stops.findLastIndex(({ name }) => isChosen(name, screens));
  return { ...tour, stops: tour.stops.slice(0, last + 1) };
}

function refuse(unknown: string, names: string[]): never {
  throw new Error(`There is no screen called "${unknown}". Choose from: ${names.join(", ")}.`);
}
