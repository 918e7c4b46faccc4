import type { Flooring } from "../indoors/styles.ts";
import { KEEPSAKE, LAMP, type Piece, put } from "./entry.ts";

/** What fills out a room that is larger than its own furniture needs, by the sort of floor that it has. */
// biome-ignore format: each list reads best on one line
export const SUNDRIES: Record<Flooring, readonly Piece[]> = {
  homely: [put("wall", "sss"), put("wall", "hTih"), put("wall", "NN"), put("side", "c"), put("side", "P"), put("wall", "kk"), put("side", "s s"), put("wall", "ppp"), KEEPSAKE],
  rough: [put("wall", "xxx xx."), put("wall", "ooo"), put("side", "uu u."), put("wall", "sss"), put("side", "xx"), put("wall", "hTi"), put("side", "o o"), LAMP],
  fine: [put("side", "M"), put("side", "P"), put("wall", "ppp"), put("wall", "PyP"), put("side", "y"), KEEPSAKE],
  wet: [put("wall", "ppp"), put("side", "q"), put("side", "P"), put("wall", "sss"), put("wall", "PP"), LAMP],
};
