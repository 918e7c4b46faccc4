/** The marks of the star charts, each centred on 0,0. They follow the game's own maps. */
import type { SystemKind } from "../../../../content/systems.ts";
import type { Colour } from "../../../../core/colour.ts";
import { ORIGIN } from "../../../../core/geometry.ts";
import { FULL_TURN, polar } from "../../../../core/vectors.ts";
import { THEME } from "../../../theme.ts";
import { hex, path } from "../markup.ts";
import { stroked } from "../paints.ts";
import { polygon } from "../shapes.ts";
import { circle } from "./shapes.ts";

const STAR = polygon(
  Array.from({ length: 10 }, (_, tip) => polar(((tip - 2.5) * FULL_TURN) / 10, tip % 2 ? 4 : 9.5)),
);
const PEBBLES = [
  { x: 0, y: -4 },
  { x: -4.2, y: 3.2 },
  { x: 4.2, y: 3.2 },
];

const KIND_SIGNS: Record<SystemKind, (colour: Colour) => string> = {
  seat: (colour) => path(STAR, { fill: hex(colour) }),
  settled: (colour) => circle(ORIGIN, 6, { fill: hex(colour) }),
  frontier: (colour) => path("M0-7 6.5 4.500H-6.500Z", { fill: hex(colour) }),
  desolate: (colour) => circle(ORIGIN, 4.2, stroked(colour, 1.6)),
  "rubble-field": (colour) => PEBBLES.map((at) => circle(at, 2.7, { fill: hex(colour) })).join(""),
  graveyard: (colour) => path("M0-7.500v15M-5-2.500H5", stroked(colour, 2.4)),
};

export function kindSign(kind: SystemKind, colour: Colour): string {
  return KIND_SIGNS[kind](colour);
}

export const NO_FUEL_SIGN = circle(ORIGIN, 9.5, {
  ...stroked(THEME.danger, 1.3),
  "stroke-dasharray": "3.2 2.77",
});

export function settlersSign(colour: Colour): string {
  return path("M0-4.5 4.5 0 0 4.5-4.5 0Z", { ...stroked(THEME.space, 1), fill: hex(colour) });
}

export const CITY_SIGN = path("M0-6 5.5-1V5H1.500V1h-3V5h-4V-1Z", {
  ...stroked(THEME.space, 1),
  fill: hex(THEME.good),
});

export const STATION_SIGN =
  path("M-6-6 6 6M6-6-6 6", stroked(THEME.money, 1.8)) +
  circle(ORIGIN, 4.4, { ...stroked(THEME.money, 1.8), fill: hex(THEME.space) });

/** A failing beacon's is hollow. */
export function wreckSign(colour: Colour, isFailing: boolean): string {
  const fill = hex(isFailing ? THEME.space : colour);
  return (
    path("M0-7 7 5.500H-7Z", { ...stroked(colour, 1.2), fill, "stroke-linejoin": "round" }) +
    path("M0-3v4.200M0 2.500v1.6", stroked(isFailing ? colour : THEME.space, 1.6))
  );
}
