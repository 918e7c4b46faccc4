import type { Temper } from "../../content/mines/hero.ts";
import { type Colour, mix } from "../../core/colour.ts";
import { type Box, contains, inBounds, inset } from "../../core/geometry.ts";
import { isSolid } from "../../game/mines/chart.ts";
import { falloff, type Glow, Light, LightMap } from "../light.ts";
import { CELL, type Survey } from "./survey.ts";

/** `reach` is in columns. Sight has no limit, so there is always a `least` light to see by. */
const TORCH = { peak: 3.4, reach: 50, tightness: 100, least: 0.3 };
const BRIGHTEST = 4.5;
const RAGE = 0xff3c20;
const REDDENING: Record<Temper, number> = { calm: 0, frenzied: 0.25, berserk: 0.75 };

/** The light on the part of a floor that is on screen. Places are in columns and rows of the map. */
export class Torchlight {
  private readonly glows: LightMap;
  private readonly light = new Light();
  private readonly flame: Colour;

  /** The glows are placed by cell, with their radius in cells. */
  constructor(
    private readonly survey: Survey,
    private readonly window: Box,
    glows: readonly Glow[],
  ) {
    this.flame = mix(survey.stratum.torch, RAGE, REDDENING[survey.view.hero.temper]);
    this.glows = new LightMap(window);
    const isOpaque = (x: number, y: number) =>
      isSolid(survey.codeAt(Math.floor((x + window.x) / CELL), y + window.y));
    for (const glow of glows) {
      const at = { x: glow.x * CELL + 0.49, y: glow.y };
      const radius = glow.radius * CELL;
      if (!contains(inset(window, -radius), at)) continue;
      this.glows.cast({ ...glow, x: at.x - window.x, y: at.y - window.y, radius }, isOpaque);
    }
  }

  /** `share` of the light on a spot, good until the next call. `row` may be a fraction. */
  at(column: number, row: number, share = 1): Light {
    const { hero } = this.survey.view;
    const across = column - (hero.x * CELL + 0.5);
    const torch = TORCH.peak * falloff(across, row - hero.y, TORCH.reach, TORCH.tightness);
    this.light.clear().add(this.flame, (torch + TORCH.least) * share);
    const [x, y] = [column - this.window.x, Math.round(row) - this.window.y];
    if (inBounds(this.window, x, y)) this.glows.gather(this.light, x, y, share);
    return this.light.soften(BRIGHTEST);
  }
}
