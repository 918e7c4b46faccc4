/** A star system on one day: its dial, and a strip of its places. */
import { PEOPLES } from "../../../content/peoples.ts";
import { SYSTEM_KINDS } from "../../../content/systems.ts";
import { beaconsOn } from "../../../world/space/beacons.ts";
import type { StarSystem } from "../../../world/space/types.ts";
import { THEME } from "../../theme.ts";
import type { ExportOptions } from "../subject.ts";
import { drawDial, FROST_PEN, ORBIT_PEN } from "./charts/dial.ts";
import { GLOBE_DEFS, RUBBLE } from "./charts/globes.ts";
import { drawRoster, ROSTER_WIDTH, rosterHeight } from "./charts/roster.ts";
import { nightSky, scaleFor } from "./charts/shapes.ts";
import { CITY_SIGN, kindSign, STATION_SIGN, wreckSign } from "./charts/signs.ts";
import { DIAL_RIM, DIAL_SIDE, laySystem } from "./charts/system-layout.ts";
import type { LegendEntry } from "./legend.ts";
import { element, path } from "./markup.ts";
import { pageOf } from "./page.ts";
import { placed } from "./paints.ts";

const KEY: readonly LegendEntry[] = [
  { symbol: path("M-12 3q12-8 24 0", ORBIT_PEN), label: "orbit" },
  { symbol: path("M-12 0h24", FROST_PEN), label: "frost line" },
  { symbol: kindSign("rubble-field", RUBBLE), label: "belt's ore field" },
  { symbol: CITY_SIGN, label: "city" },
  { symbol: STATION_SIGN, label: "station" },
];
const WRECKS_KEY: readonly LegendEntry[] = [
  { symbol: wreckSign(THEME.warning, false), label: "wreck" },
  { symbol: wreckSign(THEME.warning, true), label: "failing beacon" },
];

export function systemSvg(system: StarSystem, day: number, options: ExportOptions): string {
  const beacons = options.isForPlayers ? [] : beaconsOn(system, day);
  const height = Math.max(DIAL_SIDE, rosterHeight(system.places.length + beacons.length));
  const entries = beacons.length > 0 ? [...KEY, ...WRECKS_KEY] : KEY;
  const corner = { x: DIAL_RIM, y: DIAL_RIM + (height - DIAL_SIDE) / 2 };
  const draw = () =>
    element("defs", {}, GLOBE_DEFS) +
    nightSky({ width: DIAL_SIDE, height }, system.n) +
    placed(corner, drawDial(laySystem(system, day, beacons), day)) +
    placed({ x: DIAL_SIDE, y: 0 }, drawRoster(system, day, beacons, height));
  return pageOf({
    title: system.name,
    subtitle: subtitleOf(system, day),
    caption: options.caption,
    accent: PEOPLES[system.people].colour,
    size: { width: DIAL_SIDE + ROSTER_WIDTH, height },
    scale: scaleFor(options.cellSize),
    legend: [{ heading: "Directions are true, distances compressed", entries }],
    draw,
  });
}

function subtitleOf(
  { people, kind, star, sellsFuel, frostLineAu }: StarSystem,
  day: number,
): string {
  return [
    PEOPLES[people].name,
    SYSTEM_KINDS[kind].name,
    `${star.spectralClass} ${star.description}`,
    `frost line at ${frostLineAu.toPrecision(3)} AU`,
    sellsFuel ? "sells fuel" : "no fuel",
    `day ${day}`,
  ].join(" · ");
}
