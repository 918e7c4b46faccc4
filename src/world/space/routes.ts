import type { Galaxy, Lane } from "./types.ts";

export interface Route {
  /** Each system jumped to, ending with the destination. */
  systems: number[];
  days: number;
}

/** The systems one jump away, lowest number first. */
export function neighboursOf(galaxy: Galaxy, n: number): number[] {
  return lanesOf(galaxy, n).map((lane) => farEnd(lane, n));
}

/**
 * The way with the fewest jumps, and of those the quickest. After `from`, it keeps to the systems
 * that `mayUse` allows, the destination included.
 */
export function routeBetween(
  galaxy: Galaxy,
  from: number,
  to: number,
  mayUse: (n: number) => boolean = () => true,
): Route | undefined {
  const routes = new Map<number, Route>([[from, { systems: [], days: 0 }]]);
  // A map's iterator takes in what is added as it goes, which makes this a breadth-first search.
  for (const [n, route] of routes) {
    if (n === to) return route;
    for (const lane of lanesOf(galaxy, n)) {
      const next = farEnd(lane, n);
      const onward = { systems: [...route.systems, next], days: route.days + lane.days };
      if (mayUse(next) && isBetter(onward, routes.get(next))) routes.set(next, onward);
    }
  }
  return undefined;
}

function isBetter(route: Route, known: Route | undefined): boolean {
  return !known || (route.systems.length === known.systems.length && route.days < known.days);
}

function lanesOf(galaxy: Galaxy, n: number): Lane[] {
  return galaxy.lanes.filter(({ from, to }) => from === n || to === n);
}

function farEnd({ from, to }: Lane, n: number): number {
  return from === n ? to : from;
}

export function sellsFuel(galaxy: Galaxy, n: number): boolean {
  return galaxy.systems[n - 1]?.sellsFuel ?? false;
}
