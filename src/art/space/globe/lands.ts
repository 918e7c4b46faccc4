/** The surfaces of the worlds that weather, water and fire have shaped. */
import { mix, scale } from "../../../core/colour.ts";
import type { Dice } from "../../../core/dice.ts";
import { smoothstep } from "../../../core/numbers.ts";
import { gradient } from "../../shaders.ts";
import type { Palette } from "../palettes.ts";
import type { Crust, CrustMaker } from "./crust.ts";
import { billows, type Field, seam } from "./fields.ts";

export const oceanCrust: CrustMaker = (dice, palette) =>
  continents(dice, palette, { seaLevel: dice.between(0.03, 0.2), riverWidth: 0 });

export const jungleCrust: CrustMaker = (dice, palette) =>
  continents(dice, palette, { seaLevel: dice.between(-0.34, -0.16), riverWidth: 0.035 });

function continents(
  dice: Dice,
  { land, deep, bright }: Palette,
  { seaLevel, riverWidth }: { seaLevel: number; riverWidth: number },
): Crust {
  const ground = billows(dice, dice.between(1.5, 2.7), 4);
  const growth = billows(dice, 5, 2);
  const rivers = billows(dice, 2.2, 3);
  return {
    heightAt: (at) => 0.12 * Math.max(0, ground(at) - seaLevel),
    patchAt(at) {
      const height = ground(at) - seaLevel;
      if (height < 0) {
        return { colour: mix(bright, deep, smoothstep(0.02, -0.17, height)), wetness: 1 };
      }
      const colour = gradient(land, height / (0.85 - seaLevel) + 0.08 + growth(at) * 0.22);
      const wetness = riverWidth > 0 && height < 0.5 ? seam(rivers(at), riverWidth) : 0;
      return { colour: mix(colour, bright, wetness), wetness };
    },
  };
}

/** Seas of dunes between dark uplands, with salt pans and a canyon or two. */
export const desertCrust: CrustMaker = (dice, { land, deep, bright }) => {
  const ground = billows(dice, dice.between(1.4, 2.4), 4, 1.4);
  const wind = billows(dice, 2.5, 2);
  const faults = billows(dice, 1.5, 3);
  const duneCount = dice.between(24, 36);
  const canyonAt: Field = (at) => seam(faults(at), 0.06) * smoothstep(-0.1, 0.15, wind(at));
  return {
    heightAt: (at) => 0.09 * ground(at) - 0.014 * canyonAt(at),
    patchAt(at) {
      const height = ground(at);
      const dunes = Math.sin((at.y + at.x * 0.4 + wind(at) * 0.35) * duneCount);
      const sand = gradient(land, 0.45 + height * 0.85 + dunes * 0.09 * seam(height, 0.4));
      const salted = mix(sand, bright, smoothstep(-0.52, -0.6, height));
      return { colour: mix(salted, deep, 0.85 * canyonAt(at)) };
    },
  };
};

/** Snowfields and bare blue ice, crossed by cracks old and new. */
export const iceCrust: CrustMaker = (dice, { land, deep, bright }) => {
  const ground = billows(dice, dice.between(1.4, 2.4), 4);
  const rifts = billows(dice, dice.between(1.2, 2), 2);
  const cracks = billows(dice, dice.between(2.2, 3.4), 2, 0.5);
  const riftWidth = dice.between(0.03, 0.06);
  return {
    heightAt: (at) => 0.07 * ground(at),
    patchAt(at) {
      const height = ground(at);
      const snow = gradient(land, 0.42 + height * 0.75 + at.y * at.y * 0.25);
      const cracked = mix(snow, bright, 0.8 * seam(cracks(at), 0.055));
      return { colour: mix(cracked, deep, 0.9 * seam(rifts(at), riftWidth)) };
    },
  };
};

/** Plates of slag, afloat on lava that shows in the seams and pools in the lowlands. */
export const forgeCrust: CrustMaker = (dice, { land, deep, bright }) => {
  const ground = billows(dice, dice.between(1.6, 2.6), 4);
  const seams = billows(dice, dice.between(2, 3.2), 3);
  const unrest = billows(dice, 1.6, 1);
  const lavaLevel = dice.between(-0.6, -0.3);
  const fire = [0, scale(deep, 0.45), deep, mix(deep, bright, 0.5), bright];
  return {
    heightAt: (at) => 0.14 * ground(at),
    patchAt(at) {
      const height = ground(at);
      const split = seam(seams(at), 0.1) ** 1.6 * smoothstep(-0.5, 0.25, unrest(at));
      const heat = Math.max(split, 0.9 * smoothstep(lavaLevel + 0.1, lavaLevel - 0.22, height));
      const colour = scale(gradient(land, 0.45 + height * 0.8), 1 - heat * 0.8);
      return { colour, glow: gradient(fire, heat) };
    },
  };
};
