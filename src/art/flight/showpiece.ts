/** An event in the sky as it hangs in flight, with its caption. It is too far off ever to move. */
import {
  type Box,
  cellsOf,
  distanceBetween,
  type Point,
  plus,
  type Size,
} from "../../core/geometry.ts";
import { clamp, sumOf } from "../../core/numbers.ts";
import { type Line, lineWidth, wrapLine } from "../../core/spans.ts";
import { angleOf, minus, turnBetween } from "../../core/vectors.ts";
import type { Locale } from "../../world/space/locale.ts";
import { hasSun, type Spectacle } from "../../world/space/locale-spectacle.ts";
import { bakeTableau, type Layer, type Tableau } from "../space/tableau.ts";
import type { Canvas } from "./canvas.ts";
import { type Disc, depthIn } from "./hanging.ts";
import { Sprite } from "./sprite.ts";
import { toward } from "./zodiac.ts";

export interface Billing {
  spectacle: Spectacle;
  /** Each is wrapped to fit. A small view has room for only the first. */
  caption: readonly Line[];
}

const SUBJECT_RADIUS = 4;
const HOME_HEIGHT = 70;
const ZOOM = { least: 0.66, most: 1.4 };
/** What it costs to be a radian from the true bearing, beside a pixel's depth of being hidden. */
const SWING_COST = { sun: 10, world: 4 };
/** And to be a pixel nearer the middle of the view, where the ship flies. */
const INWARD_COST = 0.05;

export class Showpiece {
  /** In pixels, with the caption. */
  readonly box: Box;
  /** And without it. */
  readonly picture: Box;
  /** The middle of its lights. */
  readonly centre: Point;
  private readonly tableau: Tableau;
  private readonly caption: Line[];
  private readonly sprites = new Map<Layer, Sprite>();

  /** It hangs as near its true bearing as leaves it clear of `obstacles`. All is in pixels. */
  constructor(locale: Locale, billing: Billing, view: Size, obstacles: readonly Disc[]) {
    const { system, sky } = locale;
    const { spectacle } = billing;
    const zoom = clamp(Math.min(view.width, view.height) / HOME_HEIGHT, ZOOM.least, ZOOM.most);
    this.tableau = bakeTableau({ system, spectacle, sunRadius: sky.sunRadius, zoom });
    const { width, height, haloes, bodies } = this.tableau;
    const lines = zoom > ZOOM.least ? billing.caption : billing.caption.slice(0, 1);
    this.caption = lines.flatMap((line) => wrapLine(line, width));
    const size = { width, height: height + 2 * this.caption.length };
    this.box = bestBox(size, view, obstacles, spectacle);
    this.picture = { ...this.box, height };
    this.centre = { x: this.box.x + (width >> 1), y: this.box.y + 2 * (height >> 2) };
    for (const layer of [...haloes, ...bodies])
      this.sprites.set(layer, Sprite.from(layer.picture, layer.radius));
  }

  paint(canvas: Canvas): void {
    const { box, centre, tableau } = this;
    const draw = (layer: Layer) =>
      canvas.draw(this.sprites.get(layer) as Sprite, plus(centre, layer));
    canvas.wipeGlyphs(box);
    tableau.haloes.forEach(draw);
    for (const stitch of tableau.stitches) canvas.stitch(plus(centre, stitch), stitch);
    tableau.bodies.forEach(draw);
  }

  /** It is a label, so it goes over the scenery; but it is left out while it would cover any of `subjects`. */
  paintCaption(canvas: Canvas, subjects: readonly Point[]): void {
    const { box, tableau } = this;
    const lines = { ...box, y: box.y + tableau.height, height: box.height - tableau.height };
    if (subjects.some((at) => depthIn(lines, { ...at, radius: SUBJECT_RADIUS }) > 0)) return;
    for (const [row, line] of this.caption.entries()) {
      const x = box.x + ((box.width - lineWidth(line)) >> 1);
      canvas.label({ x, y: (box.y + tableau.height) / 2 + row }, line);
    }
  }
}

function bestBox(size: Size, view: Size, obstacles: readonly Disc[], spectacle: Spectacle): Box {
  const middle = { x: view.width / 2, y: view.height / 2 };
  const bearing = angleOf(toward(spectacle.longitudeDeg));
  const swingCost = SWING_COST[hasSun(spectacle) ? "sun" : "world"];
  // The first and last rows are left to the labels of what is out of view.
  const room = {
    width: Math.max(1, (view.width - size.width) >> 1),
    height: Math.max(1, (view.height - size.height - 2) >> 1),
  };
  const tries = cellsOf({ x: 0, y: 0, ...room }).map(({ x, y }) => {
    const box = { x: 2 * x + 1, y: 2 * y + 2, ...size };
    const centre = plus(box, { x: size.width / 2, y: size.height / 2 });
    const swing = Math.abs(turnBetween(bearing, angleOf(minus(centre, middle))));
    const hidden = sumOf(obstacles, (disc) => depthIn(box, disc));
    return {
      box,
      cost: hidden + swingCost * swing ** 2 - INWARD_COST * distanceBetween(centre, middle),
    };
  });
  return tries.reduce((best, each) => (each.cost < best.cost ? each : best)).box;
}
