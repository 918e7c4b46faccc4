/** Light as it really adds and multiplies, before a screen's gamma. */
import { blueOf, type Colour, greenOf, mix, redOf, rgb } from "../../core/colour.ts";
import type { Star } from "../../world/space/types.ts";

const GAMMA = 2.2;
const LINEAR = Float32Array.from({ length: 256 }, (_, level) => (level / 255) ** GAMMA);
/** Light past this eases toward white, where it would otherwise clip. */
const SHOULDER = 0.7;
/** Neighbouring cells often match when channels are this coarse, which keeps frames small. */
const CHANNEL_STEP = 4;
/** Eyes get used to a sun, so only this much of its colour shows in what it lights. */
const STAR_TINT = 0.24;

export class Radiance {
  static readonly NONE = new Radiance(0, 0, 0);

  constructor(
    readonly red: number,
    readonly green: number,
    readonly blue: number,
  ) {}

  static of(colour: Colour): Radiance {
    return new Radiance(
      LINEAR[redOf(colour)] ?? 0,
      LINEAR[greenOf(colour)] ?? 0,
      LINEAR[blueOf(colour)] ?? 0,
    );
  }

  plus({ red, green, blue }: Radiance, strength = 1): Radiance {
    return new Radiance(
      this.red + red * strength,
      this.green + green * strength,
      this.blue + blue * strength,
    );
  }

  times(factor: number): Radiance {
    return new Radiance(this.red * factor, this.green * factor, this.blue * factor);
  }

  /** What is left of this light once it has bounced off a surface. */
  off({ red, green, blue }: Radiance): Radiance {
    return new Radiance(this.red * red, this.green * green, this.blue * blue);
  }

  toColour(): Colour {
    return rgb(levelOf(this.red), levelOf(this.green), levelOf(this.blue));
  }
}

function levelOf(light: number): number {
  const room = 1 - SHOULDER;
  const eased = light > SHOULDER ? 1 - room * Math.exp((SHOULDER - light) / room) : light;
  return 255 * Math.max(0, eased) ** (1 / GAMMA);
}

/** The nearest colour whose channels are all multiples of `CHANNEL_STEP`. */
export function coarse(colour: Colour): Colour {
  return rgb(stepped(redOf(colour)), stepped(greenOf(colour)), stepped(blueOf(colour)));
}

function stepped(level: number): number {
  return Math.min(256 - CHANNEL_STEP, Math.round(level / CHANNEL_STEP) * CHANNEL_STEP);
}

export function daylightOf(star: Star): Colour {
  return mix(0xffffff, star.colour, STAR_TINT);
}
