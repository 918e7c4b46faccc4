/** A system's zodiac: its neighbours in the galaxy, grouped by their bearings and named. */
import { FIGURES } from "../../content/sky/figures.ts";
import { Dice } from "../../core/dice.ts";
import { distanceBetween } from "../../core/geometry.ts";
import { wrapIndex } from "../../core/numbers.ts";
import { Recent } from "../../core/recent.ts";
import { galaxyOf } from "../space/galaxy.ts";
import type { Site, StarSystem } from "../space/types.ts";
import { type FigureStar, framed, joined, type SeenStar, shapeOf } from "./figures.ts";
import { bearingOf } from "./longitudes.ts";
import type { Constellation } from "./types.ts";

/** The nearest few stars in each sector are the ones that stand out. */
const SECTOR_DEG = 15;
const STARS_PER_SECTOR = 2;
/** At the galaxy's edge most sectors are empty, so the rest give more. */
const FEWEST_STARS = 30;
const STARS_PER_SIGN = { min: 3, max: 6 };

const recent = new Recent<Constellation[]>(128);

/** Anticlockwise, once round. They are shared between callers, so leave them as they are. */
export function signsOf(system: StarSystem): Constellation[] {
  return recent.get(`${system.seed}/${system.n}`, () => drawSigns(system));
}

export function signAt(system: StarSystem, longitudeDeg: number): Constellation {
  const signs = signsOf(system);
  const longitude = longitudeDeg - 360 * Math.floor(longitudeDeg / 360);
  // They are in order of where they begin, and the last runs on past 0.
  return (signs.findLast(({ fromDeg }) => fromDeg <= longitude) ?? signs.at(-1)) as Constellation;
}

/** A sign's stars as they are to be drawn, in the order in which they are joined. */
export function figureOf(system: StarSystem, sign: Constellation): FigureStar[] {
  const { systems } = galaxyOf(system.seed);
  const stars = sign.stars.map((n) => seen(system, systems[n - 1] as Site));
  return framed(stars, sign.fromDeg);
}

function drawSigns(system: StarSystem): Constellation[] {
  const groups = partedAtGaps(fromWidestGap(brightestStars(system)));
  const borders = groups.map((group, at) => {
    const before = groups.at(at - 1)?.at(-1) as SeenStar;
    return (before.longitudeDeg + gapBetween(before, group[0] as SeenStar) / 2) % 360;
  });
  const dice = Dice.at(system.seed, `system/${system.n}/signs`);
  const figures = FIGURES[system.people];
  const unused = new Set(Object.values(figures).flat());
  const signs = groups.map((group, at) => {
    const fromDeg = borders[at] as number;
    const figure = joined(framed(group, fromDeg));
    const fitting = figures[shapeOf(figure)].filter((name) => unused.has(name));
    const name = dice.pick(fitting.length > 0 ? fitting : [...unused]);
    unused.delete(name);
    const toDeg = borders[(at + 1) % borders.length] as number;
    return { name: `the ${name}`, stars: figure.map(({ n }) => n), fromDeg, toDeg };
  });
  return signs.sort((a, b) => a.fromDeg - b.fromDeg);
}

/** In order of longitude. */
function brightestStars(system: StarSystem): SeenStar[] {
  const others = galaxyOf(system.seed)
    .systems.filter(({ n }) => n !== system.n)
    .map((site) => seen(system, site))
    .sort((a, b) => a.lightYears - b.lightYears);
  const sectors = Array.from({ length: 360 / SECTOR_DEG }, (_, sector) =>
    others.filter(({ longitudeDeg }) => Math.floor(longitudeDeg / SECTOR_DEG) === sector),
  );
  for (let depth = STARS_PER_SECTOR; ; depth++) {
    const stars = sectors.flatMap((sector) => sector.slice(0, depth));
    if (stars.length >= FEWEST_STARS) return stars.sort((a, b) => a.longitudeDeg - b.longitudeDeg);
  }
}

function seen(from: Site, site: Site): SeenStar {
  const lightYears = distanceBetween(site, from);
  return { n: site.n, longitudeDeg: bearingOf(from, site), lightYears };
}

/** The same ring of stars, opened where it is emptiest. */
function fromWidestGap(ring: readonly SeenStar[]): SeenStar[] {
  const start = widestGap(ring, 0, ring.length - 1);
  return [...ring.slice(start), ...ring.slice(0, start)];
}

/** Parts a run of stars at its widest gaps, until each part is small enough to be a figure. */
function partedAtGaps(run: SeenStar[]): SeenStar[][] {
  if (run.length <= STARS_PER_SIGN.max) return [run];
  const cut = widestGap(run, STARS_PER_SIGN.min, run.length - STARS_PER_SIGN.min);
  return [...partedAtGaps(run.slice(0, cut)), ...partedAtGaps(run.slice(cut))];
}

/** The index, from `first` through `last`, of the star with the most empty sky before it. */
function widestGap(stars: readonly SeenStar[], first: number, last: number): number {
  const gaps = stars
    .map((star, at) => gapBetween(stars.at(at - 1) as SeenStar, star))
    .slice(first, last + 1);
  return first + gaps.indexOf(Math.max(...gaps));
}

function gapBetween(from: SeenStar, to: SeenStar): number {
  return wrapIndex(to.longitudeDeg - from.longitudeDeg, 360);
}
