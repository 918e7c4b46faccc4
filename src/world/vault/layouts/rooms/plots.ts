/** The grid that rooms stand in, one to a plot, and which plots are joined. */
import type { Dice } from "../../../../core/dice.ts";
import { type Box, cellsOf, type Size } from "../../../../core/geometry.ts";

const PLOTS_A_SIDE = 3;
const MOST_EXTRA_LINKS = 4;

export interface Plot extends Box {
  column: number;
  row: number;
}

/**
 * Three by three, with a line of rock between them for passages to turn in. The level's first column
 * is left empty, and the top plots are a row short, as if a line of messages had been cut from them.
 */
export function plotsOf({ width, height }: Size): Plot[] {
  const across = Math.floor((width - 1) / PLOTS_A_SIDE);
  const down = Math.floor((height + 2) / PLOTS_A_SIDE);
  return cellsOf({ x: 0, y: 0, width: PLOTS_A_SIDE, height: PLOTS_A_SIDE }).map(
    ({ x: column, y: row }) => {
      const top = Math.max(0, row * down - 1);
      const bottom = (row + 1) * down - 2;
      return {
        column,
        row,
        x: column * across + 1,
        y: top,
        width: across - 1,
        height: bottom - top,
      };
    },
  );
}

/**
 * Pairs of neighbours: a random tree that joins them all, then a few more for loops. The first of a
 * pair is above the second, or to its left.
 */
export function linksAmong<Site extends { plot: Plot }>(sites: Site[], dice: Dice): [Site, Site][] {
  const unused = new Set(neighbouringPairs(sites));
  const links: [Site, Site][] = [];
  const linkOneOf = (isWanted: (pair: [Site, Site]) => boolean): Site[] => {
    const pair = dice.pickIfAny([...unused].filter(isWanted));
    if (!pair) return [];
    unused.delete(pair);
    links.push(pair);
    return pair;
  };

  const joined = new Set([dice.pick(sites)]);
  while (joined.size < sites.length) {
    for (const site of linkOneOf(([a, b]) => joined.has(a) !== joined.has(b))) joined.add(site);
  }
  for (let tries = dice.int(0, MOST_EXTRA_LINKS); tries > 0; tries--) {
    const from = dice.pick(sites);
    linkOneOf((pair) => pair.includes(from));
  }
  return links;
}

function neighbouringPairs<Site extends { plot: Plot }>(sites: Site[]): [Site, Site][] {
  return sites.flatMap((first) =>
    sites
      .filter((second) => follows(second.plot, first.plot))
      .map((second): [Site, Site] => [first, second]),
  );
}

function follows(plot: Plot, other: Plot): boolean {
  if (plot.row === other.row) return plot.column === other.column + 1;
  return plot.column === other.column && plot.row === other.row + 1;
}
