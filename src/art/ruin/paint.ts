import { ruinTile } from "../../content/ruins/tiles.ts";
import type { Tile } from "../../content/tiles/tile.ts";
import type { TileKind } from "../../content/tiles.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import { FOUR_WAYS, inset, type Point } from "../../core/geometry.ts";
import type { Surface } from "../../core/surface.ts";
import { kindAt } from "../../world/derelict/deck.ts";
import type { Ruin } from "../../world/ruin/ruin.ts";
import type { WreckLook } from "../derelict/paint.ts";
import type { Light } from "../light.ts";
import { speckle } from "../noise.ts";
import { Lighting } from "./lighting.ts";
import { isWall, Masonry } from "./masonry.ts";
import { NIGHT, STONES, type Stone } from "./stones.ts";

const DARK_GLYPH = 0x0a1410;
export const DRAUGHT_GLYPH = "∿";
const DRAUGHT_INK = 0.6;
const REMEMBERED_FLOOR = 0.25;
const GAIN = { floor: 0.5, glyph: 1.5, covering: 0.75, dot: 0.25 };
/** The share of a covering's cells that show its glyph. */
const COVERING_GLYPHS = 0.6;
const COVERINGS: readonly TileKind[] = ["growth", "shallows"];

/** Paints a ruin in the rock that it is cut from. It follows changes to the ruin's deck. */
export class RuinPainter {
  constructor(private readonly ruin: Ruin) {}

  paint(view: Surface, look: WreckLook): void {
    new RuinPicture(this.ruin, view, look).paint();
  }
}

/** One frame. Its work depends on the view's size, and not on the ruin's. */
class RuinPicture {
  private readonly stone: Stone;
  private readonly lighting: Lighting;

  constructor(
    private readonly ruin: Ruin,
    private readonly view: Surface,
    private readonly look: WreckLook,
  ) {
    this.stone = STONES[ruin.environment];
    const shown = { ...look.camera, width: view.width, height: view.height };
    const tileAt = (x: number, y: number) => this.tileOf(kindAt(ruin.deck, x, y));
    this.lighting = new Lighting(inset(shown, -8, -4), look, tileAt, this.stone.lamp);
  }

  paint(): void {
    const { view, look, ruin } = this;
    const masonry = new Masonry(ruin, view, look, this.lighting);
    for (let row = 0; row < view.height; row++) {
      for (let column = 0; column < view.width; column++) {
        const cell = { x: look.camera.x + column, y: look.camera.y + row };
        const kind = kindAt(ruin.deck, cell.x, cell.y);
        if (!masonry.isKnown(cell.x, cell.y)) masonry.paintRock(cell);
        else if (isWall(kind)) masonry.paintWall(cell);
        else this.paintTile(cell, kind);
      }
    }
  }

  private tileOf(kind: TileKind): Tile {
    return ruinTile(this.ruin.environment, kind);
  }

  private put({ x, y }: Point, glyph: string, ink: Colour, ground: Colour): void {
    this.view.put(x - this.look.camera.x, y - this.look.camera.y, glyph, ink, ground);
  }

  private paintTile(cell: Point, kind: TileKind): void {
    const tile = this.tileOf(kind);
    const isLit = this.look.isVisible(cell.x, cell.y);
    if (kind === "airlock" || kind === "log-terminal") {
      this.put(cell, tile.glyph, DARK_GLYPH, scale(tile.colour, isLit ? 1 : 0.7));
      return;
    }
    const light = this.lighting.on(cell);
    const ground = this.groundOf(cell, tile, light, isLit);
    if (tile.glow) {
      this.put(cell, tile.glyph, scale(tile.colour, isLit ? 1 : 0.8), ground);
    } else if (tile.walkable && this.hasDraught(cell)) {
      this.put(cell, DRAUGHT_GLYPH, mix(ground, 0xffffff, DRAUGHT_INK), ground);
    } else if (kind === "floor" || COVERINGS.includes(kind)) {
      this.paintFloor(cell, kind, light, ground);
    } else {
      const dim = isLit ? mix(ground, tile.colour, 0.55) : mix(this.stone.memory, tile.colour, 0.4);
      this.put(cell, tile.glyph, light.shade(tile.colour, GAIN.glyph, dim), ground);
    }
  }

  private paintFloor(cell: Point, kind: TileKind, light: Light, ground: Colour): void {
    const { glyph, colour } = this.tileOf(kind);
    const isBare = kind === "floor";
    const hasGlyph = isBare || speckle(cell.x, cell.y) < COVERING_GLYPHS;
    const faint = mix(
      ground,
      this.look.isVisible(cell.x, cell.y) ? colour : this.stone.memory,
      0.3,
    );
    const ink = light.shade(colour, isBare ? GAIN.dot : GAIN.covering, faint);
    this.put(cell, hasGlyph ? glyph : " ", ink, ground);
  }

  private groundOf({ x, y }: Point, tile: Tile, light: Light, isLit: boolean): Colour {
    const bare = this.tileOf("floor").ground ?? NIGHT;
    const surface = scale(
      tile.ground ?? scale(bare, tile.walkable ? 1 : 0.5),
      this.stone.paving(x, y),
    );
    const cold = scale(mix(this.stone.memory, surface, 0.35), REMEMBERED_FLOOR);
    return light.shade(surface, GAIN.floor, isLit ? mix(NIGHT, surface, 0.1) : cold);
  }

  /** Air comes from under a secret door, for whoever is looking closely. */
  private hasDraught({ x, y }: Point): boolean {
    return FOUR_WAYS.some((way) => kindAt(this.ruin.deck, x + way.x, y + way.y) === "secret-door");
  }
}
