/** An event in the sky as it hangs in flight, with its caption. It is too far off ever to move. */
import {
  type Box,
  boundsOf,
  cellsOf,
  distanceBetween,
  type Point,
  plus,
  type Size,
} from "../../core/geometry.ts";
import { finished } from "../../core/gradual.ts";
import { clamp, sumOf } from "../../core/numbers.ts";
import { type Line, lineWidth, wrapLine } from "../../core/spans.ts";
import { angleOf, minus, turnBetween } from "../../core/vectors.ts";
import type { Locale } from "../../world/space/locale.ts";
import { hasSun, type Spectacle } from "../../world/space/locale-spectacle.ts";
import type { Stitch } from "../space/stitches.ts";
import { bakingTableau, type Layer } from "../space/tableau.ts";
import type { Canvas } from "./canvas.ts";
import { type Disc, depthIn } from "./hanging.ts";
import { Sprite } from "./sprite.ts";
import { toward } from "./zodiac.ts";

/** An event, and the words that go with it. */
export interface SkySight {
  spectacle: Spectacle;
  /** "Conjunction". */
  kind: string;
  /** "in 2 days". */
  when: string;
  /** Each is wrapped to fit. A small view has room for only the first. */
  caption: readonly Line[];
}

interface PlacedSprite extends Point {
  sprite: Sprite;
}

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
  private readonly stitches: Stitch[];
  private readonly caption: Line[];
  private readonly haloes: PlacedSprite[];
  private readonly bodies: PlacedSprite[];

  /** It hangs as near its true bearing as leaves it clear of `obstacles`. All is in pixels. */
  constructor(locale: Locale, sight: SkySight, view: Size, obstacles: readonly Disc[]) {
    const { system, sky } = locale;
    const { spectacle } = sight;
    const zoom = clamp(Math.min(view.width, view.height) / HOME_HEIGHT, ZOOM.least, ZOOM.most);
    const staging = { system, spectacle, sunRadius: sky.sunRadius, zoom };
    const { width, height, haloes, stitches, bodies } = finished(bakingTableau(staging));
    const lines = zoom > ZOOM.least ? sight.caption : sight.caption.slice(0, 1);
    this.caption = lines.flatMap((line) => wrapLine(line, width));
    const size = { width, height: height + 2 * this.caption.length };
    this.box = bestBox(size, view, obstacles, spectacle);
    this.picture = { ...this.box, height };
    this.centre = { x: this.box.x + (width >> 1), y: this.box.y + 2 * (height >> 2) };
    this.haloes = haloes.map(spriteOf);
    this.stitches = stitches;
    this.bodies = bodies.map(spriteOf);
  }

  paint(canvas: Canvas): void {
    const { box, centre } = this;
    canvas.wipeGlyphs(box);
    for (const halo of this.haloes) canvas.draw(halo.sprite, plus(centre, halo));
    for (const stitch of this.stitches) canvas.stitch(plus(centre, stitch), stitch);
    for (const body of this.bodies) canvas.draw(body.sprite, plus(centre, body));
  }

  /** It is a label, so it goes over the scenery; but it is left out while it would cover any of `subjects`. */
  paintCaption(canvas: Canvas, subjects: readonly Disc[]): void {
    const { box, picture } = this;
    const rows = this.caption.map((line, row) => {
      const width = lineWidth(line);
      const x = box.x + ((box.width - width) >> 1);
      return { line, x, y: box.y + picture.height + 2 * row, width, height: 2 };
    });
    if (rows.some((row) => subjects.some((disc) => depthIn(row, disc) > 0))) return;
    for (const { line, x, y } of rows) canvas.label({ x, y: y / 2 }, line);
  }
}

function spriteOf({ x, y, picture, radius }: Layer): PlacedSprite {
  return { x, y, sprite: Sprite.from(picture, radius) };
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
  const tries = cellsOf(boundsOf(room)).map(({ x, y }) => {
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
