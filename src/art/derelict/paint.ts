import { cellsOf, type Point } from "../../core/geometry.ts";
import { finished } from "../../core/gradual.ts";
import { type Pixels, putHalves } from "../../core/pixels.ts";
import type { CellTest } from "../../core/sight.ts";
import type { Surface } from "../../core/surface.ts";
import { tileAt } from "../../world/derelict/deck.ts";
import type { Room, Wreck } from "../../world/derelict/derelict.ts";
import { type Glow, Light, LightMap } from "../light.ts";
import { paintStarsBehind } from "../stars.ts";
import { Chart, type Mark } from "./chart.ts";
import { prepareHull } from "./hull.ts";
import { isPlainFloor, litGlyph, litGround, rememberedGlyph, rememberedGround } from "./inks.ts";
import { labelAirlock } from "./labels.ts";
import { LAMP_COLOUR, type Lamp, lampBeam, lampCover } from "./lamp.ts";

export interface WreckLook {
  /** The cell of the map at the view's top left. It may be off the map. */
  camera: Point;
  /** Without a lamp, whatever is visible is lit evenly. */
  lamp?: Lamp;
  isVisible: CellTest;
  isSeen: CellTest;
  /** Passing lights: fires, muzzle flashes, blasts. */
  glows: readonly Glow[];
}

/** The least light on anything in sight, so that it is never taken for a memory. */
const LEAST_LIGHT = 0.24;
const BRIGHTEST = 6;
const EVEN_LIGHT = { colour: 0x3870ff, strength: 0.62, glows: 0.6 };
/** How much of a fixed glow shows where it is only remembered. */
const AFTERGLOW = 0.45;
/** Halves of a cell whose cover differs by this much are drawn as the edge of a shadow. */
const SHADOW_EDGE = 0.5;

/** Paints a wreck's hull and terrain against the stars. It follows changes to the wreck's deck. */
export class WreckPainter {
  private readonly hull: Pixels;
  private readonly floors: Map<Room, Point[]>;
  private readonly fixedLight: LightMap;
  private readonly passingLight: LightMap;
  private readonly light = new Light();
  private charted?: { chart: Chart; rows: string[]; known: Room[] };

  constructor(private readonly wreck: Wreck) {
    const { deck, rooms } = wreck;
    this.hull = finished(prepareHull(wreck));
    this.fixedLight = new LightMap(deck);
    this.passingLight = new LightMap(deck);
    const isFloor = ({ x, y }: Point) => tileAt(deck, x, y).walkable;
    this.floors = new Map(rooms.map((room) => [room, cellsOf(room).filter(isFloor)]));
  }

  paint(view: Surface, look: WreckLook): void {
    const { camera } = look;
    const chart = this.chartFor(look);
    this.passingLight.clear();
    for (const glow of look.glows) this.passingLight.cast(glow, chart.isOpaque);

    paintStarsBehind(view, camera);
    this.hull.drawOn(view, -camera.x, -camera.y);
    for (let y = camera.y; y < camera.y + view.height; y++) {
      for (let x = camera.x; x < camera.x + view.width; x++)
        this.paintCell(view, look, chart, x, y);
    }
    labelAirlock(view, this.wreck, camera);
  }

  private paintCell(view: Surface, look: WreckLook, chart: Chart, x: number, y: number): void {
    const mark = chart.at(x, y);
    if (!mark || mark.kind === "space") return;
    if (look.isVisible(x, y)) {
      this.paintLit(view, look, chart, mark, { x, y });
    } else if (
      look.isSeen(x, y) ||
      chart.isImplied(mark, look.isSeen) ||
      mark.isLabel ||
      mark.kind === "airlock"
    ) {
      const light = this.fixedLightOn(x, y);
      const { camera } = look;
      view.put(
        x - camera.x,
        y - camera.y,
        mark.glyph,
        rememberedGlyph(mark, light),
        rememberedGround(mark, light),
      );
    }
  }

  private paintLit(view: Surface, look: WreckLook, chart: Chart, mark: Mark, cell: Point): void {
    const { camera, lamp } = look;
    const { x, y } = cell;
    const isShaded = lamp !== undefined && !mark.tile.opaque;
    const upper = isShaded ? lampCover(lamp, x, y - 0.25, chart.isOpaque) : 1;
    const lower = isShaded ? lampCover(lamp, x, y + 0.25, chart.isOpaque) : 1;

    if (isPlainFloor(mark) && Math.abs(upper - lower) >= SHADOW_EDGE) {
      const half = (cover: number) =>
        cover === 0
          ? rememberedGround(mark, this.fixedLightOn(x, y))
          : litGround(mark, this.lightOn(cell, lamp, cover));
      putHalves(view, x - camera.x, y - camera.y, half(upper), half(lower));
      return;
    }
    const light = this.lightOn(cell, lamp, (upper + lower) / 2);
    const ground = litGround(mark, light);
    view.put(x - camera.x, y - camera.y, mark.glyph, litGlyph(mark, light, ground), ground);
  }

  private fixedLightOn(x: number, y: number): Light {
    this.fixedLight.gather(this.light.clear(), x, y, AFTERGLOW);
    return this.light;
  }

  /** All the light on a visible cell. The result is good until the next call. */
  private lightOn(cell: Point, lamp: Lamp | undefined, cover: number): Light {
    const { x, y } = cell;
    const light = this.light.clear();
    this.fixedLight.gather(light, x, y, lamp ? 1 : EVEN_LIGHT.glows);
    this.passingLight.gather(light, x, y, 1);
    if (!lamp) return light.add(EVEN_LIGHT.colour, EVEN_LIGHT.strength);
    const beam = lampBeam(lamp, cell, cover, light);
    return light.add(LAMP_COLOUR, LEAST_LIGHT + beam).soften(BRIGHTEST);
  }

  /** The chart and the fixed lights are made again only when the deck changes or a room is found. */
  private chartFor({ isSeen, isVisible }: WreckLook): Chart {
    const { deck, rooms } = this.wreck;
    const isFound = ({ x, y }: Point) => isSeen(x, y) || isVisible(x, y);
    const known = rooms.filter((room) => this.floors.get(room)?.some(isFound));
    const { charted } = this;
    if (charted && isSame(charted.rows, deck.rows) && isSame(charted.known, known))
      return charted.chart;

    const chart = new Chart(this.wreck, known);
    this.charted = { chart, rows: [...deck.rows], known };
    this.fixedLight.clear();
    for (const cell of [...known.flatMap(cellsOf), this.wreck.airlock]) {
      const glow = chart.at(cell.x, cell.y)?.tile.glow;
      if (glow)
        this.fixedLight.cast({ ...cell, ...glow, strength: glow.radius / 8 }, chart.isOpaque);
    }
    return chart;
  }
}

function isSame<T>(a: readonly T[], b: readonly T[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}
