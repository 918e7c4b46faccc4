/** The strip beside a system's dial: every place and wreck, with its key facts. */
import { dangerOf } from "../../../../content/dangers.ts";
import { HULLS } from "../../../../content/hulls.ts";
import { PEOPLES } from "../../../../content/peoples.ts";
import { TERRAINS } from "../../../../content/terrains.ts";
import type { Colour } from "../../../../core/colour.ts";
import { clamp } from "../../../../core/numbers.ts";
import { counted, grouped } from "../../../../core/words.ts";
import { isFailing } from "../../../../world/space/beacons.ts";
import type { Beacon, Place, StarSystem } from "../../../../world/space/types.ts";
import { THEME } from "../../../theme.ts";
import { fitted, type Lettering, label, widthOf } from "../lettering.ts";
import { element, hex, path } from "../markup.ts";
import { placed, stroked } from "../paints.ts";
import { isGiant, portraitOf } from "./globes.ts";
import { wreckSign } from "./signs.ts";
import { globeRadius } from "./system-layout.ts";
import { drawLine } from "./tags.ts";

export const ROSTER_WIDTH = 620;
const PADDING = 22;
const ROW = { least: 40, most: 84 };
/** Where a row's words begin, and how much further in a moon's or a station's do. */
const WORDS = { left: 104, indent: 18 };
const LARGEST_PORTRAIT = 22;
const SUNWARD = { x: -0.8, y: -0.6 };
const NAME: Lettering = { size: 15, colour: THEME.bright };
const FACTS: Lettering = { size: 13, colour: THEME.label, anchor: "start" };

interface Row {
  id: string;
  name: string;
  symbol: string;
  facts: (string | null | false)[];
  aside: { words: string; colour: Colour } | null;
  /** It starts a family, under a rule. */
  isHead: boolean;
}

export function rosterHeight(rows: number): number {
  return rows * ROW.least + 2 * PADDING;
}

export function drawRoster(
  system: StarSystem,
  day: number,
  beacons: readonly Beacon[],
  height: number,
): string {
  const pitch = clamp(
    (height - 2 * PADDING) / (system.places.length + beacons.length),
    ROW.least,
    ROW.most,
  );
  const rows = [
    ...system.places.map((place) => placeRow(system, place, (0.8 * pitch) / ROW.least)),
    ...beacons.map((beacon) => wreckRow(system, beacon, day)),
  ];
  const top = (height - rows.length * pitch) / 2;
  const drawn = rows.map((row, index) => {
    const line = `M${PADDING} ${-pitch / 2}H${ROSTER_WIDTH - PADDING}`;
    const rule = row.isHead && index > 0 ? path(line, stroked(THEME.rule, 1)) : "";
    return placed({ x: 0, y: top + (index + 0.5) * pitch }, rule, drawRow(row));
  });
  return element("rect", { width: ROSTER_WIDTH, height, fill: hex(THEME.sheet) }) + drawn.join("");
}

function drawRow({ id, name, symbol, facts, aside, isHead }: Row): string {
  const x = WORDS.left + (isHead ? 0 : WORDS.indent);
  const right = ROSTER_WIDTH - PADDING;
  const style = { ...NAME, isBold: isHead };
  const spare = right - x - widthOf(`${id} ${name}`, style);
  const note: Lettering = { ...FACTS, colour: aside?.colour ?? THEME.label, anchor: "end" };
  return [
    placed({ x: WORDS.left / 2 + 2, y: 0 }, symbol),
    drawLine({ prefix: id, words: name, style }, { x, y: -3 }),
    aside ? label(fitted(aside.words, note, spare), { x: right, y: -8 }, note) : "",
    label(
      fitted(facts.filter(Boolean).join(" · "), FACTS, right - x + PADDING),
      { x, y: 9 },
      FACTS,
    ),
  ].join("");
}

function placeRow(system: StarSystem, place: Place, zoom: number): Row {
  const { id, name, world, orbit, survey, people, city, lagrange } = place;
  const isHead = place.type === "planet" || place.type === "belt";
  const period = counted(Math.max(1, Math.round(orbit.periodDays)), "day");
  const facts = [
    world ? TERRAINS[world.terrain].name : place.type,
    lagrange ? `at ${lagrange.point} of ${lagrange.of}` : null,
    isHead && `${orbit.semiMajorAxisAu.toPrecision(3)} AU, ${period}`,
    survey.temperatureC !== null && `${Math.round(survey.temperatureC)} °C`,
    survey.gravityG !== null && `${survey.gravityG.toFixed(2)} g`,
    survey.air !== null && !(world && isGiant(world)) && `air: ${survey.air}`,
  ];
  const aside = people && {
    words: `${city ? `${city} · ` : ""}${grouped(place.population)} ${PEOPLES[people].name}`,
    colour: city ? THEME.good : THEME.money,
  };
  const radius = Math.min(globeRadius(place) * zoom * (isHead ? 1 : 1.5), LARGEST_PORTRAIT);
  return { id, name, symbol: portraitOf(system, place, radius, SUNWARD), facts, aside, isHead };
}

function wreckRow(system: StarSystem, beacon: Beacon, day: number): Row {
  const danger = dangerOf(beacon.danger);
  const host = system.places.find(({ id }) => id === beacon.place);
  const ship = `${PEOPLES[beacon.people].name} ${HULLS[beacon.hull].name}`;
  return {
    id: beacon.id,
    name: beacon.name,
    symbol: wreckSign(danger.colour, isFailing(beacon, day)),
    facts: [ship, `at ${host?.name ?? beacon.place}`, `calls until day ${beacon.lastDay}`],
    aside: { words: danger.name, colour: danger.colour },
    isHead: true,
  };
}
