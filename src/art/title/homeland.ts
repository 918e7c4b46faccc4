/** A picture of where each people comes from. */
import type { People } from "../../content/peoples.ts";
import { brightness, mix } from "../../core/colour.ts";
import { Dots } from "../../core/dots.ts";
import type { Size } from "../../core/geometry.ts";
import { finished, Gradual, type Steps } from "../../core/gradual.ts";
import { smoothstep } from "../../core/numbers.ts";
import { Pixels } from "../../core/pixels.ts";
import type { Surface } from "../../core/surface.ts";
import { speckle } from "../noise.ts";
import { type Shader, supersampled } from "../shaders.ts";
import { plotStar } from "../stars.ts";
import { THEME } from "../theme.ts";
import { cantHomeland } from "./homelands/cant.ts";
import { driftHomeland } from "./homelands/drift.ts";
import { highHouseHomeland } from "./homelands/high-house.ts";
import { qaariHomeland } from "./homelands/qaari.ts";

/** `skyDepth` is how far down the picture stars may show, wherever it is dark enough. */
const HOMELANDS: Readonly<Record<People, { shader: Shader; skyDepth: number; star: number }>> = {
  qaari: { shader: qaariHomeland, skyDepth: 0.3, star: 0xd8f0ff },
  cant: { shader: cantHomeland, skyDepth: 0.3, star: 0xff9040 },
  "high-house": { shader: highHouseHomeland, skyDepth: 0.3, star: 0xe8dcff },
  drift: { shader: driftHomeland, skyDepth: 1, star: 0xd8ffe0 },
};
const STAR_SHARE = 0.045;
const STARRY_BRIGHTNESS = 40;
/** Where the picture starts to fade into the panel below it. */
const FADE_FROM = 0.9;

/** Enough for one of each, since one takes far longer than a frame. */
const paintings = new Gradual<Pixels>(Object.keys(HOMELANDS).length);

/** Fills a surface with a people's homeland. A wider one shows more of it. */
export function drawHomeland(surface: Surface, people: People): void {
  finished(prepareHomeland(surface, people)).drawOn(surface, 0, 0);
  drawStars(surface, people);
}

export function prepareHomeland({ width, height }: Size, people: People): Steps<Pixels> {
  const begin = () => paint({ width, height }, HOMELANDS[people].shader);
  return paintings.prepare([people, width, height].join("/"), begin);
}

function* paint(size: Size, shader: Shader): Steps<Pixels> {
  const pixels = new Pixels(size.width, size.height * 2);
  const { width, height } = pixels;
  const scaled = (x: number, y: number) => shader((x - width / 2) / height, y / height);
  for (let y = 0; y < height; y++) {
    const fade = smoothstep(FADE_FROM, 1.03, (y + 0.5) / height);
    for (let x = 0; x < width; x++) {
      pixels.set(x, y, mix(supersampled(scaled, x, y), THEME.panel, fade));
    }
    yield;
  }
  return pixels;
}

function drawStars(surface: Surface, people: People): void {
  const { skyDepth, star } = HOMELANDS[people];
  const dots = new Dots(surface);
  for (let y = 0; y < surface.height * skyDepth; y++) {
    for (let x = 0; x < surface.width; x++) {
      const rank = speckle(x, y) / STAR_SHARE;
      const sky = surface.backgroundAt(x, y);
      if (rank >= 1 || brightness(sky) > STARRY_BRIGHTNESS) continue;
      plotStar(dots, x, y, mix(star, sky, rank * 0.8));
    }
  }
}
