import type { Tile } from "../../content/tiles/tile.ts";
import type { Colour } from "../../core/colour.ts";
import { type Box, cellsOf, type Point } from "../../core/geometry.ts";
import { lampBeam, lampCover } from "../derelict/lamp.ts";
import type { WreckLook } from "../derelict/paint.ts";
import { type Glow, Light, LightMap } from "../light.ts";

/** The least light on anything in sight, so that it is never taken for a memory. */
const LEAST_LIGHT = 0.3;
const BRIGHTEST = 5;
/** How much of a glow shows where it is only remembered. */
const AFTERGLOW = 0.4;
/** A glow of this radius is as strong as a small fire. */
const FIRE_RADIUS = 8;
/** Lava comes many cells at a time, so each gives this much of its glow. */
const POOLED = 0.45;

/** The light on a part of a ruin: your lamp, passing flashes, and the glows that you have seen. */
export class Lighting {
  private readonly glows: LightMap;
  private readonly light = new Light();
  private readonly isOpaque = (x: number, y: number) => this.tileAt(x, y).opaque;

  constructor(
    private readonly area: Box,
    private readonly look: WreckLook,
    private readonly tileAt: (x: number, y: number) => Tile,
    private readonly lampColour: Colour,
  ) {
    this.glows = new LightMap(area);
    for (const glow of look.glows) this.cast(glow);
    for (const { x, y } of cellsOf(area)) {
      if (!look.isVisible(x, y) && !look.isSeen(x, y)) continue;
      const { glow, ground, walkable } = tileAt(x, y);
      const share = ground !== undefined && !walkable ? POOLED : 1;
      if (glow) this.cast({ x, y, ...glow, strength: (share * glow.radius) / FIRE_RADIUS });
    }
  }

  /** All the light on a cell of the area. The result is good until the next call. */
  on(cell: Point): Light {
    const { x, y } = cell;
    const { area, look } = this;
    const { lamp } = look;
    const light = this.light.clear();
    const isVisible = look.isVisible(x, y);
    this.glows.gather(light, x - area.x, y - area.y, isVisible ? 1 : AFTERGLOW);
    if (!isVisible) return light;
    if (!lamp) return light.add(this.lampColour, 1).soften(BRIGHTEST);
    const cover = this.isOpaque(x, y) ? 1 : lampCover(lamp, x, y, this.isOpaque);
    const beam = lampBeam(lamp, cell, cover, light);
    return light.add(this.lampColour, LEAST_LIGHT + beam).soften(BRIGHTEST);
  }

  private cast(glow: Glow): void {
    const { x: left, y: top } = this.area;
    const within = { ...glow, x: glow.x - left, y: glow.y - top };
    this.glows.cast(within, (x, y) => this.isOpaque(x + left, y + top));
  }
}
