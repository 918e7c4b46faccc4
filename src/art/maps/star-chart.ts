/** The galaxy as a pilot knows it. */
import { PEOPLES } from "../../content/peoples.ts";
import { mix } from "../../core/colour.ts";
import { type Box, cellsOf, inset, type Point } from "../../core/geometry.ts";
import { type Line, span } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import type { Site } from "../../world/space/types.ts";
import { THEME } from "../theme.ts";
import type { Atlas } from "./atlas.ts";
import { Hotspots } from "./hotspots.ts";
import { HIGHLIGHT, markOf, starColour, UNCHARTED_MARK, YOU_COLOUR } from "./marks.ts";
import { Starways } from "./starways.ts";
import { paintTerritories } from "./territories.ts";

const LANE = { fromHere: 0x9cb4d8, charted: 0x6c80a8 };
const HALO = { seat: { radius: 7, strength: 0.42 }, charted: { radius: 3.5, strength: 0.3 } };

export interface StarChart {
  here: Site;
  chosen: Site;
  /** What the mouse is over, or else the chosen system. */
  shown: Site;
  /** The systems after `here`, of which the first `fuel` can be reached. */
  route: readonly Site[];
  fuel: number;
  /** Whether you know the way there. */
  isCharted(site: Site): boolean;
  /** Whether you know what is there. */
  isKnown(site: Site): boolean;
  /** What goes after its name. */
  signsOf(site: Site): Line;
}

/**
 * `camera` is the atlas's cell at the view's top left. No name is written in `covered`.
 * Returns where the systems that you know were drawn.
 */
export function paintStarChart(
  view: Surface,
  atlas: Atlas,
  chart: StarChart,
  { camera, covered }: { camera: Point; covered: Box | undefined },
): Hotspots<Site> {
  const { here, chosen, shown } = chart;
  const { systems } = atlas.galaxy;
  const named = systems.filter(
    (site) => chart.isCharted(site) || chart.isKnown(site) || chart.signsOf(site).length > 0,
  );
  const ways = new Starways(view, atlas, camera);
  view.fill(THEME.space);
  paintTerritories(view, atlas, camera);
  for (const site of named) {
    const { radius, strength } = site.kind === "seat" ? HALO.seat : HALO.charted;
    ways.glow(site, radius, strength);
  }
  paintLanes(ways, chart);

  for (const site of systems) {
    if (named.includes(site)) ways.mark(site, markOf(site, chart.isKnown(site)), starColour(site));
    else ways.mark(site, UNCHARTED_MARK, mix(THEME.label, PEOPLES[site.people].colour, 0.35));
  }
  ways.mark(chosen, markOf(chosen, chart.isKnown(chosen)), THEME.bright, "[]", THEME.key);
  ways.mark(here, "@", YOU_COLOUR, here === chosen ? "[]" : "  ", THEME.key);

  if (covered) ways.labels.avoid(covered);
  const hotspots = nameSystems(ways, chart, named);
  const pointedAt = shown === chosen ? [] : cellsOf(inset(ways.boxOf(shown), -1, 0));
  for (const { x, y } of pointedAt) view.tint(x, y, THEME.key, HIGHLIGHT);
  return hotspots;
}

/** A name goes without its signs if there is no room for both. */
function nameSystems(ways: Starways, chart: StarChart, named: readonly Site[]): Hotspots<Site> {
  const hotspots = new Hotspots<Site>();
  const seats = named.filter((site) => site.kind === "seat");
  for (const site of new Set([chart.chosen, chart.here, ...chart.route, ...seats, ...named])) {
    const name = labelOf(site, chart);
    const signs = chart.signsOf(site);
    const fullest = signs.length > 0 ? [...name, span(" ", 0), ...signs] : name;
    hotspots.addName(ways.name(site, fullest) ?? ways.name(site, name), site);
    hotspots.addBody(ways.boxOf(site), site);
  }
  return hotspots;
}

function paintLanes(ways: Starways, chart: StarChart): void {
  const { here, route, fuel } = chart;
  const stops = [here, ...route];
  const isFlown = (from: Site, to: Site) => stops.includes(from) && stops.includes(to);
  ways.lanes((from, to) => {
    if (!chart.isCharted(from) || !chart.isCharted(to) || isFlown(from, to)) return undefined;
    return from === here || to === here ? LANE.fromHere : LANE.charted;
  });
  for (const [jump, site] of route.entries()) ways.leg(stops[jump] ?? here, site, jump < fuel);
}

function labelOf(site: Site, chart: StarChart): Line {
  const name = site.kind === "seat" ? site.name.toUpperCase() : site.name;
  if (site === chart.chosen || site === chart.shown) return [span(name, THEME.key)];
  if (site === chart.here) return [span(name, YOU_COLOUR)];
  if (site.kind === "seat") return [span(name, starColour(site))];
  return [span(name, chart.isKnown(site) ? THEME.bright : mix(THEME.text, THEME.label, 0.4))];
}
