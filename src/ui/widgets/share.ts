import { clamp } from "../../core/numbers.ts";

/** How much of the screen's width or height a panel takes: a share of it, within limits. */
interface Share {
  share: number;
  least: number;
  most: number;
}

export function shareOf(whole: number, { share, least, most }: Share): number {
  return clamp(Math.round(whole * share), least, most);
}
