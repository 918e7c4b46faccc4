import type { TileKind } from "../../content/tiles.ts";
import { CellSet } from "../../core/cell-set.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import { cellsOf, EIGHT_WAYS, type Point, plus } from "../../core/geometry.ts";
import { putHalves } from "../../core/pixels.ts";
import type { Surface } from "../../core/surface.ts";
import { kindAt } from "../../world/derelict/deck.ts";
import type { Ruin } from "../../world/ruin/ruin.ts";
import type { WreckLook } from "../derelict/paint.ts";
import { joinedGlyph } from "../walls.ts";
import type { Lighting } from "./lighting.ts";
import { NIGHT, STONES, type Stone } from "./stones.ts";

const WALL_GAIN = 0.7;
const ROUGH_GLYPH = "▓";
/** How bright a wall's glyph and its ground are, beside the rock that it is made of. */
const INK = { lit: 1.9, remembered: 1.5, rough: 1.2 };
const WALL_GROUND = 0.65;
/** How much of the rock shows far from anything known, and how near that is to memory's colour. */
const BEDROCK = { share: 0.1, chill: 0.3 };
const REMEMBERED_WALL = 0.62;
/** Light soaks into the rock behind a wall, to give it bulk: so much of it, from so far off. */
const SOAK = [
  { x: 1, y: 0, share: 0.5 },
  { x: 0, y: 1, share: 0.36 },
  { x: 1, y: 1, share: 0.28 },
  { x: 2, y: 0, share: 0.24 },
  { x: 2, y: 1, share: 0.16 },
  { x: 3, y: 0, share: 0.1 },
  { x: 0, y: 2, share: 0.08 },
].flatMap(({ x, y, share }) =>
  [-1, 1].flatMap((a) => [-1, 1].map((b) => ({ x: x * a, y: y * b, share }))),
);
const ALCOVES: readonly TileKind[] = ["airlock", "log-terminal"];
const IN_WALLS: readonly TileKind[] = ["door", "open-door", ...ALCOVES];

export function isWall(kind: TileKind): boolean {
  return kind === "wall" || kind === "secret-door" || kind === "space";
}

/** Paints one frame's walls, and the rock behind them. */
export class Masonry {
  private readonly stone: Stone;
  /** The cells of the view that light could soak into, so that the rest are passed over quickly. */
  private readonly nearWalls: CellSet;

  constructor(
    private readonly ruin: Ruin,
    private readonly view: Surface,
    private readonly look: WreckLook,
    private readonly lighting: Lighting,
  ) {
    this.stone = STONES[ruin.environment];
    this.nearWalls = new CellSet(view);
    const { camera } = look;
    for (const { x, y } of cellsOf({ ...camera, width: view.width, height: view.height })) {
      if (!this.isKnown(x, y) || !isWall(kindAt(ruin.deck, x, y))) continue;
      for (const step of SOAK) this.nearWalls.add(x + step.x - camera.x, y + step.y - camera.y);
    }
  }

  isKnown(x: number, y: number): boolean {
    return this.look.isVisible(x, y) || this.look.isSeen(x, y);
  }

  /** Whatever you haven't seen passes for rock, so that nothing gives a secret room away. */
  paintRock({ x, y }: Point): void {
    const { camera } = this.look;
    const isKnownWall = (step: Point) =>
      this.isKnown(x + step.x, y + step.y) &&
      isWall(kindAt(this.ruin.deck, x + step.x, y + step.y));
    const near = this.nearWalls.has(x - camera.x, y - camera.y)
      ? SOAK.find(isKnownWall)
      : undefined;
    const half = (row: number) => {
      const rock = this.stone.rock(x, row);
      const dark = mix(NIGHT, mix(rock, this.stone.memory, BEDROCK.chill), BEDROCK.share);
      return near
        ? mix(dark, this.asWall(rock, { x: x + near.x, y: y + near.y }), near.share)
        : dark;
    };
    putHalves(this.view, x - camera.x, y - camera.y, half(2 * y), half(2 * y + 1));
  }

  /** The back of an alcove is left as rock. */
  paintWall(cell: Point): void {
    const { stone, look } = this;
    if (!this.facesFloor(cell)) {
      this.paintRock(cell);
      return;
    }
    const rock = mix(stone.rock(cell.x, 2 * cell.y), stone.rock(cell.x, 2 * cell.y + 1), 0.5);
    const face = this.asWall(rock, cell);
    const glyph = stone.joins
      ? joinedGlyph(stone.joins, (way) => this.isJoined(cell, way))
      : ROUGH_GLYPH;
    const dressed = look.isVisible(cell.x, cell.y) ? INK.lit : INK.remembered;
    const ink = scale(face, stone.joins ? dressed : INK.rough);
    this.view.put(
      cell.x - look.camera.x,
      cell.y - look.camera.y,
      glyph,
      ink,
      scale(face, WALL_GROUND),
    );
  }

  private isFloor({ x, y }: Point): boolean {
    const kind = kindAt(this.ruin.deck, x, y);
    return !isWall(kind) && !ALCOVES.includes(kind) && this.isKnown(x, y);
  }

  private facesFloor(wall: Point): boolean {
    const isAlcove = ({ x, y }: Point) => ALCOVES.includes(kindAt(this.ruin.deck, x, y));
    const around = EIGHT_WAYS.map((way) => plus(wall, way));
    return !around.some(isAlcove) || around.some((cell) => this.isFloor(cell));
  }

  /** Two cells of wall join if they face the same floor, so that walls back to back stay apart. */
  private isJoined(wall: Point, way: Point): boolean {
    const next = plus(wall, way);
    const kind = kindAt(this.ruin.deck, next.x, next.y);
    if (!this.isKnown(next.x, next.y)) return false;
    if (!isWall(kind)) return IN_WALLS.includes(kind);
    const sides = [-1, 1].map((side) => ({ x: way.y * side, y: way.x * side }));
    return sides.some((side) => this.isFloor(plus(wall, side)) || this.isFloor(plus(next, side)));
  }

  /** Some rock, in the light that falls on a wall. */
  private asWall(rock: Colour, wall: Point): Colour {
    const cold = scale(mix(this.stone.memory, rock, 0.14), REMEMBERED_WALL);
    const unlit = this.look.isVisible(wall.x, wall.y) ? scale(rock, 0.2) : cold;
    return this.lighting.on(wall).shade(rock, WALL_GAIN, unlit);
  }
}
