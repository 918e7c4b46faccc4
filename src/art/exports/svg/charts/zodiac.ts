/** A wheel of signs at their true bearings, round a field where events lie by bearing and day. */
import { PEOPLES } from "../../../../content/peoples.ts";
import { mix } from "../../../../core/colour.ts";
import { ORIGIN, overlap, type Point } from "../../../../core/geometry.ts";
import { RADIANS_PER_DEGREE } from "../../../../core/maths.ts";
import { clamp, lerp, wrapIndex } from "../../../../core/numbers.ts";
import { polar } from "../../../../core/vectors.ts";
import { longitudeOfEvent } from "../../../../world/sky/longitudes.ts";
import { figureOf, signsOf } from "../../../../world/sky/signs.ts";
import type { Constellation, Period, SkyEvent } from "../../../../world/sky/types.ts";
import type { StarSystem } from "../../../../world/space/types.ts";
import { THEME } from "../../../theme.ts";
import { squareRound } from "../../boxes.ts";
import { boxOf, type Lettering, label, widthOf } from "../lettering.ts";
import { element, group, path, short } from "../markup.ts";
import { filled, placed, stroked } from "../paints.ts";
import { line } from "../shapes.ts";
import { eventSign } from "./event-signs.ts";
import { circle, glow } from "./shapes.ts";

export const WHEEL_SIDE = 900;

const DAYS = { first: 70, last: 232 };
const BAND = { inner: 250, outer: 352 };
const FIGURE = { inner: 268, outer: 334 };
const NAME_GAP = 16;
const TICK_DEG = 10;
const DAY_RINGS = 3;
const SIGN_RADIUS = 6;
/** A number takes the first of these spots round its event that is free. */
const NUMBER_SPOTS = [0, 180, 90, 270, 45, 135, 225, 315].map((degrees) => at(degrees, 15));
const NUMBERING: Lettering = { size: 10, colour: THEME.text, halo: THEME.space };

/** Centred on 0,0. The events are numbered from 1. */
export function drawZodiac(
  system: StarSystem,
  period: Period,
  events: readonly SkyEvent[],
): string {
  const { colour } = system.star;
  return [
    element("defs", {}, glow("sunlight", colour, 0.9), glow("starlight", THEME.bright, 0.7)),
    ...signsOf(system).map((sign, index) => drawSign(system, sign, index)),
    drawRims(system),
    drawDays(period),
    circle(ORIGIN, DAYS.first, { fill: "url(#sunlight)" }),
    circle(ORIGIN, 11, filled(mix(colour, 0xffffff, 0.5))),
    drawEvents(system, period, events),
  ].join("");
}

function drawSign(system: StarSystem, sign: Constellation, index: number): string {
  const { colour } = PEOPLES[system.people];
  const stars = figureOf(system, sign).map(({ longitudeDeg, y, lightYears }) => ({
    point: at(longitudeDeg, lerp(FIGURE.inner, FIGURE.outer, y)),
    radius: clamp(12 / Math.sqrt(lightYears), 1.8, 4.5),
  }));
  const [fromDeg, toDeg] = [sign.fromDeg, sign.fromDeg + widthInDegrees(sign)];
  return group(
    {},
    path(sector(fromDeg, toDeg), filled(colour, index % 2 === 0 ? 0.13 : 0.07)),
    path(line(at(fromDeg, DAYS.first), at(fromDeg, BAND.inner)), stroked(THEME.rule, 1)),
    path(line(at(fromDeg, BAND.inner), at(fromDeg, BAND.outer)), stroked(colour, 1, 0.6)),
    path(line(...stars.map(({ point }) => point)), stroked(colour, 1.3, 0.85)),
    ...stars.map(
      ({ point, radius }) =>
        circle(point, radius * 4, { fill: "url(#starlight)" }) +
        circle(point, radius, filled(THEME.bright)),
    ),
    drawName(sign, { size: 14, colour, spacing: 0.5 }),
  );
}

/** Along the rim where there is room, and otherwise straight out from it; never upside down. */
function drawName(sign: Constellation, style: Lettering): string {
  const name = sign.name.replace(/^the /, "");
  const middle = (sign.fromDeg + widthInDegrees(sign) / 2) % 360;
  const turned = (degrees: number, radius: number, anchored: Lettering) =>
    placed(
      at(middle, radius),
      group({ transform: `rotate(${short(degrees)})` }, label(name, ORIGIN, anchored)),
    );
  const room = widthInDegrees(sign) * RADIANS_PER_DEGREE * BAND.outer;
  if (widthOf(name, style) < room) {
    return turned((middle < 180 ? 90 : 270) - middle, BAND.outer + NAME_GAP + 4, style);
  }
  const isLeft = middle > 90 && middle < 270;
  const outward: Lettering = { ...style, size: 12, anchor: isLeft ? "end" : "start" };
  return turned((isLeft ? 180 : 0) - middle, BAND.outer + NAME_GAP / 2, outward);
}

function drawRims(system: StarSystem): string {
  const pen = stroked(PEOPLES[system.people].colour, 1.2, 0.7);
  const ticks = Array.from({ length: 360 / TICK_DEG }, (_, tick) =>
    line(at(tick * TICK_DEG, BAND.inner), at(tick * TICK_DEG, BAND.inner + 6)),
  );
  return (
    circle(ORIGIN, BAND.inner, pen) + circle(ORIGIN, BAND.outer, pen) + path(ticks.join(""), pen)
  );
}

function drawDays({ day, days }: Period): string {
  const style: Lettering = { size: 10, colour: THEME.label, halo: THEME.space };
  return Array.from({ length: DAY_RINGS + 1 }, (_, ring) => {
    const radius = lerp(DAYS.first, DAYS.last, ring / DAY_RINGS);
    const words = `day ${short(day + (days * ring) / DAY_RINGS)}`;
    const pen = { ...stroked(THEME.rule, 1), "stroke-dasharray": "2 4" };
    return circle(ORIGIN, radius, pen) + label(words, at(90, radius), style);
  }).join("");
}

function drawEvents(system: StarSystem, period: Period, events: readonly SkyEvent[]): string {
  const marks = events.map((event) => {
    const radius = lerp(DAYS.first, DAYS.last, (event.day - period.day) / period.days);
    return { event, point: at(longitudeOfEvent(system, event), radius) };
  });
  const taken = marks.map(({ point }) => squareRound(point, SIGN_RADIUS));
  const numbers = marks.map(({ point }, index) => {
    const number = String(index + 1);
    const spot = NUMBER_SPOTS.map(({ x, y }) => ({ x: point.x + x, y: point.y + y })).find(
      (each) => !taken.some((box) => overlap(box, boxOf(number, each, NUMBERING))),
    );
    if (!spot) return "";
    taken.push(boxOf(number, spot, NUMBERING));
    return label(number, spot, NUMBERING);
  });
  const signs = marks.map(({ event, point }) => placed(point, eventSign(event.type)));
  return [...signs, ...numbers].join("");
}

function sector(fromDeg: number, toDeg: number): string {
  const isLong = Number(toDeg - fromDeg > 180);
  const arcTo = (degrees: number, radius: number, isClockwise: boolean) => {
    const { x, y } = at(degrees, radius);
    return `A${radius} ${radius} 0 ${isLong} ${Number(isClockwise)} ${short(x)} ${short(y)}`;
  };
  const end = at(toDeg, BAND.inner);
  return [
    line(at(fromDeg, BAND.inner), at(fromDeg, BAND.outer)),
    arcTo(toDeg, BAND.outer, false),
    `L${short(end.x)} ${short(end.y)}`,
    `${arcTo(fromDeg, BAND.inner, true)}z`,
  ].join("");
}

function widthInDegrees({ fromDeg, toDeg }: Constellation): number {
  return wrapIndex(toDeg - fromDeg, 360);
}

/** The page has y down. */
function at(longitudeDeg: number, radius: number): Point {
  return polar(-longitudeDeg * RADIANS_PER_DEGREE, radius);
}
