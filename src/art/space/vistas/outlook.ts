/** The hour and the weather where you have landed, and what they do to every colour. */
import { type Colour, mix, scale } from "../../../core/colour.ts";
import type { Dice } from "../../../core/dice.ts";
import type { Point } from "../../../core/geometry.ts";
import { clamp, lerp, smoothstep } from "../../../core/numbers.ts";
import { FULL_TURN } from "../../../core/vectors.ts";
import { hasSun, type Spectacle } from "../../../world/space/locale-spectacle.ts";
import { HOURS_PER_DAY } from "../../../world/space/orbit.ts";
import type { Place, StarSystem, World } from "../../../world/space/types.ts";
import { clouds } from "../../noise.ts";
import { filtered, gradient } from "../../shaders.ts";
import { THEME } from "../../theme.ts";
import { lookDice } from "../dice.ts";
import { airOf, type Palette, paletteOf, thicknessOf } from "../palettes.ts";
import { daylightOf } from "../radiance.ts";
import type { Canvas } from "./canvas.ts";

/** What a vista is of. */
export interface Visit {
  system: StarSystem;
  place: Place;
  day: number;
  spectacle: Spectacle | undefined;
}

const HORIZON = 0.62;
const STAGE_HEIGHT = 0.32;
/** Ports keep to daylight and dusk, so the sun is never far below the horizon. */
const LOWEST_SUN = -0.12;
const DUSK_SKY = [0x0c1030, 0x282458, 0x884870];
const ZENITH = 0x1c3078;
const SUNSET = 0xff9850;
const SHADE = { day: 0x7080a8, dusk: 0x443c68, airless: 0x303850 };

export class Outlook {
  readonly palette: Palette;
  readonly dice: Dice;
  readonly horizon: number;
  readonly sun: Point;
  /** Where an event hangs, if there is one. */
  readonly stage: Point;
  /** -1 if the sun is to the left of what you are looking at, or else 1. */
  readonly sunSide: number;
  /** Each from 0 to 1. */
  readonly dusk: number;
  readonly air: number;
  readonly isOvercast: boolean;
  readonly sunlight: Colour;
  private readonly shade: Colour;
  private readonly skyStops: Colour[];
  private readonly salt: number;

  constructor(
    readonly canvas: Canvas,
    readonly visit: Visit,
    readonly world: World,
  ) {
    const { system, place, day, spectacle } = visit;
    const air = airOf(world);
    this.palette = paletteOf(system, place, world);
    this.dice = lookDice(system, place, "vista");
    this.salt = this.dice.between(100, 900);
    this.horizon = Math.round(canvas.height * HORIZON);
    this.air = air ? thicknessOf(world) : 0;
    this.isOvercast = air?.isOpaque ?? false;

    const { dayHours } = place.survey;
    const turns = dayHours ? (day * HOURS_PER_DAY) / dayHours : 0;
    const hour = (this.dice.fraction() + turns) % 1;
    // An event is shown at the hour when people turn out for it, which is dusk.
    const noonward = spectacle ? 0 : Math.sin((hour * FULL_TURN) / 2) ** 2;
    const height = lerp(LOWEST_SUN, 1, noonward);
    this.sunSide = hour < 0.5 ? -1 : 1;
    this.stage = { x: canvas.focus, y: 2 * Math.round((this.horizon * STAGE_HEIGHT) / 2) };
    this.sun =
      spectacle && hasSun(spectacle)
        ? this.stage
        : {
            x: canvas.focus + (this.sunSide < 0 ? -34 : 17) * canvas.zoom,
            y: this.horizon * (0.72 - 0.56 * height),
          };
    this.dusk = air ? smoothstep(0.5, LOWEST_SUN, height) : 0;

    const daylight = daylightOf(system.star);
    const sky = filtered(air?.skyColour ?? 0, daylight);
    this.sunlight = mix(daylight, 0xe89868, this.dusk * 0.8);
    this.shade = mix(
      SHADE.airless,
      mix(mix(SHADE.day, sky, 0.25), SHADE.dusk, this.dusk),
      this.air,
    );
    this.skyStops = skyStopsOf(sky, daylight, this.dusk, this.air);
  }

  skyAt(x: number, y: number): Colour {
    const low = clamp(y / this.horizon, 0, 1);
    const nearSun = Math.exp(-(((x - this.sun.x) / (55 * this.canvas.zoom)) ** 2));
    const afterglow = this.dusk * this.air * low ** 2.5 * (0.35 + 0.65 * nearSun);
    return mix(gradient(this.skyStops, low ** 1.3), SUNSET, afterglow);
  }

  /** A colour as it looks with `sunshine` on it and `distance` away, both from 0 to 1. */
  tone(colour: Colour, sunshine: number, distance: number): Colour {
    const seen = filtered(colour, mix(this.shade, this.sunlight, clamp(sunshine, 0, 1)));
    const haze = this.skyAt(this.canvas.focus, this.horizon * 0.85);
    return mix(seen, haze, distance * (0.3 + 0.6 * this.air));
  }

  /** The colour of its land, from the lowlands at 0 to the peaks at 1. */
  land(height: number): Colour {
    return gradient(this.palette.land, height);
  }

  /** Billows from 0 to 1 that are this place's own. */
  noise(x: number, y: number): number {
    return clouds(x + this.salt, y + this.salt);
  }
}

/** From the zenith down. Thin air lets space show through, overhead first. */
function skyStopsOf(sky: Colour, daylight: Colour, dusk: number, air: number): Colour[] {
  const noon = [mix(scale(sky, 0.65), ZENITH, 0.4), scale(sky, 0.9), mix(sky, daylight, 0.5)];
  return noon.map((colour, index) => {
    const evening = mix(DUSK_SKY[index] ?? 0, colour, 0.2);
    return mix(THEME.space, mix(colour, evening, dusk), air ** (1.6 - index * 0.55));
  });
}
