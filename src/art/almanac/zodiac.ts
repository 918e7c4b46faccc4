/** The ring of signs round an orrery: a band of night between two brass rims. */
import { type Colour, mix } from "../../core/colour.ts";
import { cellsOf, distanceBetween, type Point } from "../../core/geometry.ts";
import { RADIANS_PER_DEGREE } from "../../core/maths.ts";
import { lerp, smoothstep, wrapIndex } from "../../core/numbers.ts";
import { span } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import { figureOf, signAt, signsOf } from "../../world/sky/signs.ts";
import type { Constellation } from "../../world/sky/types.ts";
import type { StarSystem } from "../../world/space/types.ts";
import { boxOfDisc, cellOf, Ink, middleOf, pointsBetween } from "../maps/ink.ts";
import { cellBox, type Labels } from "../maps/labels.ts";
import { THEME } from "../theme.ts";
import { FIGURE, starGlyph } from "./figure.ts";

const BRASS = { rim: 0xa88444, spoke: 0x54462e, name: 0xa89468 };
const NIGHT = { even: 0x141c48, odd: 0x20184a, lit: 0x4c3824 };
/** Shares of the ring's radius, and of the band's depth. */
const BAND = 0.27;
const STAR_DEPTHS = { nearest: 0.24, furthest: 0.78 };
/** From this radius, the figures have room for their larger stars. */
const ROOMY_RADIUS = 26;
/** What it costs a name to hide a cell of each. */
const HIDING = { band: 0.2, rim: 1, figure: 6, orrery: 2 };

/** Measured in a map's square units, a cell across and half a cell down. */
export class Zodiac {
  readonly centre: Point;
  readonly outer: number;
  readonly inner: number;
  private readonly ink: Ink;

  constructor(
    private readonly view: Surface,
    private readonly labels: Labels,
    private readonly system: StarSystem,
  ) {
    this.centre = { x: Math.floor(view.width / 2), y: Math.floor(view.height / 2) * 2 };
    this.outer = Math.min(this.centre.x, this.centre.y) - 0.6;
    this.inner = this.outer * (1 - BAND);
    this.ink = new Ink(view);
  }

  pointAt(reach: number, longitudeDeg: number): Point {
    const angle = longitudeDeg * RADIANS_PER_DEGREE;
    const { x, y } = this.centre;
    return { x: x + Math.cos(angle) * reach, y: y - Math.sin(angle) * reach };
  }

  /** `lit` is the name of a sign to pick out. */
  paint(lit: string | undefined): void {
    this.wash(lit);
    for (const sign of signsOf(this.system)) this.paintRims(sign, sign.name === lit);
    for (const sign of signsOf(this.system)) this.paintStrokes(sign, sign.name === lit);
  }

  /** They go on apart, over anything that has crossed the band. */
  paintStars(lit: string | undefined): void {
    for (const sign of signsOf(this.system)) this.paintStarsOf(sign, sign.name === lit);
  }

  nameSigns(lit: string | undefined): void {
    const signs = signsOf(this.system);
    const litFirst = signs.toSorted((a, b) => Number(b.name === lit) - Number(a.name === lit));
    for (const sign of litFirst) this.name(sign, sign.name === lit);
  }

  private wash(lit: string | undefined): void {
    const { view, centre, inner, outer, system } = this;
    for (const cell of cellsOf(boxOfDisc(centre, outer + 1))) {
      const point = middleOf(cell);
      const reach = distanceBetween(point, centre);
      if (reach < outer) this.labels.avoidCell(cell, reach < inner ? HIDING.orrery : HIDING.band);
      const cover = smoothstep(inner - 1, inner + 1, reach) * smoothstep(-1, 1, outer - reach);
      if (cover === 0) continue;
      const longitude = Math.atan2(centre.y - point.y, point.x - centre.x) / RADIANS_PER_DEGREE;
      const sign = signAt(system, longitude);
      const usual = signsOf(system).indexOf(sign) % 2 ? NIGHT.odd : NIGHT.even;
      const depth = lerp(0.9, 0.45, (reach - inner) / (outer - inner));
      const colour = mix(THEME.space, sign.name === lit ? NIGHT.lit : usual, cover * depth);
      view.put(cell.x, cell.y, " ", colour, colour);
    }
  }

  private paintRims(sign: Constellation, isLit: boolean): void {
    const { inner, outer } = this;
    const spoke = pointsBetween(
      this.pointAt(inner, sign.fromDeg),
      this.pointAt(outer, sign.fromDeg),
    );
    this.trace(spoke, BRASS.spoke, HIDING.rim);
    for (const reach of [inner, outer]) {
      const steps = Math.ceil(widthOf(sign) * RADIANS_PER_DEGREE * reach * 2);
      const arc = Array.from({ length: steps }, (_, step) =>
        this.pointAt(reach, sign.fromDeg + (widthOf(sign) * step) / steps),
      );
      this.trace(arc, isLit ? THEME.key : BRASS.rim, HIDING.rim);
    }
  }

  private paintStrokes(sign: Constellation, isLit: boolean): void {
    const stars = this.starsOf(sign);
    const points = stars.slice(1).flatMap((star, at) => pointsBetween(stars[at] ?? star, star));
    this.trace(points, isLit ? FIGURE.litStroke : FIGURE.stroke, HIDING.figure);
  }

  private paintStarsOf(sign: Constellation, isLit: boolean): void {
    for (const star of this.starsOf(sign)) {
      const cell = cellOf(star);
      const glyph = isLit || this.outer >= ROOMY_RADIUS ? starGlyph(star.distance) : "·";
      this.view.put(cell.x, cell.y, glyph, isLit ? FIGURE.litStar : FIGURE.star);
      this.labels.avoid(cellBox(cell));
    }
  }

  private name(sign: Constellation, isLit: boolean): void {
    const name = sign.name.replace(/^the /, "");
    const cell = cellOf(this.pointAt(this.outer - 1, sign.fromDeg + widthOf(sign) / 2));
    const label = isLit ? span(name.toUpperCase(), THEME.key) : span(name, BRASS.name);
    this.labels.write(cellBox(cell), [label]);
  }

  /** Each is at its true longitude, and the further off it is, the further out. */
  private starsOf(sign: Constellation): (Point & { distance: number })[] {
    return figureOf(this.system, sign).map(({ longitudeDeg, y }) => {
      const depth = lerp(STAR_DEPTHS.nearest, STAR_DEPTHS.furthest, y);
      const cell = cellOf(this.pointAt(lerp(this.inner, this.outer, depth), longitudeDeg));
      return { ...middleOf(cell), distance: y };
    });
  }

  private trace(points: readonly Point[], colour: Colour, hiding: number): void {
    for (const point of points) {
      this.ink.dot(point, colour);
      this.labels.avoidCell(cellOf(point), hiding);
    }
  }
}

function widthOf({ fromDeg, toDeg }: Constellation): number {
  return wrapIndex(toDeg - fromDeg, 360);
}
