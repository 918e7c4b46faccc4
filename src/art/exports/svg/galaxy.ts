/** A galaxy as a wall chart: territories, lanes, and every system by number and name. */
import { ALL_PEOPLES, PEOPLES } from "../../../content/peoples.ts";
import { SYSTEM_KINDS } from "../../../content/systems.ts";
import { mix } from "../../../core/colour.ts";
import { ORIGIN } from "../../../core/geometry.ts";
import { namesOf } from "../../../core/tables.ts";
import { movedToward } from "../../../core/vectors.ts";
import { counted } from "../../../core/words.ts";
import type { Galaxy } from "../../../world/space/types.ts";
import { THEME } from "../../theme.ts";
import type { ExportOptions } from "../subject.ts";
import {
  type GalaxyLayout,
  isCrossing,
  layGalaxy,
  nameSystems,
  type Route,
  type Spot,
} from "./charts/galaxy-layout.ts";
import { circle, glow, nightSky, scaleFor } from "./charts/shapes.ts";
import { kindSign, NO_FUEL_SIGN, settlersSign } from "./charts/signs.ts";
import { drawTag } from "./charts/tags.ts";
import { drawTerritory, territorySwatch } from "./charts/territories.ts";
import type { LegendSection } from "./legend.ts";
import { label } from "./lettering.ts";
import { element, group, hex, path } from "./markup.ts";
import { pageOf } from "./page.ts";
import { placed, stroked } from "./paints.ts";
import { line } from "./shapes.ts";

const CROSSING = { ...stroked(THEME.bright, 1.5, 0.85), "stroke-dasharray": "5 4" };
const SCALE_BAR = { steps: 4, lightYearsEach: 5 };

export function galaxySvg(galaxy: Galaxy, options: ExportOptions): string {
  const layout = layGalaxy(galaxy);
  const { systems, lanes } = galaxy;
  return pageOf({
    title: "The galaxy",
    subtitle: `${counted(systems.length, "system")} and ${counted(lanes.length, "lane")}, held by four peoples`,
    caption: options.caption,
    size: layout.size,
    scale: scaleFor(options.cellSize),
    legend: legendOf(galaxy),
    draw: () => drawGalaxy(layout),
  });
}

function drawGalaxy(layout: GalaxyLayout): string {
  const { size, spots, routes, borders } = layout;
  const glows = ALL_PEOPLES.map((people) => glow(`${people}-glow`, PEOPLES[people].colour, 0.75));
  return [
    element("defs", {}, ...glows),
    nightSky(size, routes.length),
    group(
      { id: "territories" },
      ...borders.map(({ people, rings }) => drawTerritory(people, rings)),
    ),
    group({ id: "lanes" }, ...routes.map(drawLane)),
    group({ id: "systems" }, ...spots.map(drawSystem)),
    group({ id: "names" }, ...nameSystems(layout).map(drawTag)),
    drawScale(layout),
  ].join("");
}

function drawLane(route: Route): string {
  const { from, to } = route;
  const stroke = line(movedToward(from, to, from.radius + 1), movedToward(to, from, to.radius + 1));
  const tint = mix(PEOPLES[from.site.people].colour, THEME.text, 0.45);
  return path(stroke, isCrossing(route) ? CROSSING : stroked(tint, 1.5, 0.6));
}

function drawSystem(spot: Spot): string {
  const { kind, people, sellsFuel, settlers } = spot.site;
  const { colour } = PEOPLES[people];
  const light = (radius: number) => circle(ORIGIN, radius, { fill: `url(#${people}-glow)` });
  if (kind === "seat") {
    return placed(
      spot,
      light(90),
      circle(ORIGIN, spot.radius - 1, stroked(colour, 0.8)),
      circle(ORIGIN, spot.radius - 5, { ...stroked(colour, 2), fill: hex(THEME.space) }),
      group({ transform: "scale(1.45)" }, kindSign(kind, THEME.bright)),
    );
  }
  return placed(
    spot,
    sellsFuel ? light(kind === "settled" ? 30 : 20) : NO_FUEL_SIGN,
    kindSign(kind, mix(colour, THEME.bright, 0.45)),
    settlers ? placed({ x: 7, y: -7 }, settlersSign(PEOPLES[settlers].colour)) : "",
  );
}

function drawScale({ corner, unitsPerLightYear }: GalaxyLayout): string {
  const { steps, lightYearsEach } = SCALE_BAR;
  const width = lightYearsEach * unitsPerLightYear;
  const style = { size: 13, colour: THEME.text };
  const bars = Array.from({ length: steps }, (_, step) => {
    const fill = hex(step % 2 ? THEME.space : THEME.text);
    return element("rect", {
      x: step * width,
      y: 18,
      width,
      height: 5,
      ...stroked(THEME.text, 1),
      fill,
    });
  });
  const figures = Array.from({ length: steps + 1 }, (_, step) =>
    label(String(step * lightYearsEach), { x: step * width, y: 6 }, style),
  );
  const unit = label(
    "light-years",
    { x: steps * width + 12, y: 20 },
    { ...style, anchor: "start" },
  );
  return placed(corner, ...bars, ...figures, unit);
}

function legendOf({ systems }: Galaxy): LegendSection[] {
  const peoples = ALL_PEOPLES.map((people) => {
    const held = systems.filter((site) => site.people === people).length;
    const words = `${PEOPLES[people].name}, ${counted(held, "system")}`;
    return { symbol: territorySwatch(people), label: words };
  });
  const kinds = namesOf(SYSTEM_KINDS).map((kind) => ({
    symbol: kindSign(kind, THEME.bright),
    label: SYSTEM_KINDS[kind].name,
  }));
  const others = [
    { symbol: NO_FUEL_SIGN, label: "no fuel" },
    { symbol: settlersSign(THEME.bright), label: "foreign settlers" },
    { symbol: path("M-12 0h24", stroked(THEME.text, 1.5, 0.7)), label: "lane" },
    { symbol: path("M-12 0h24", CROSSING), label: "border crossing" },
  ];
  return [
    { heading: "Peoples", entries: peoples },
    { heading: "Systems and lanes", entries: [...kinds, ...others] },
  ];
}
