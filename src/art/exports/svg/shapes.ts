import type { Box, Point } from "../../../core/geometry.ts";
import { short } from "./markup.ts";

const pair = (x: number, y: number) => `${short(x)} ${short(y)}`;

export function rectangle({ x, y, width, height }: Box): string {
  return `M${pair(x, y)}h${short(width)}v${short(height)}h${short(-width)}z`;
}

export function rounded({ x, y, width, height }: Box, radius: number): string {
  const r = Math.min(radius, width / 2, height / 2);
  const [across, down] = [width - 2 * r, height - 2 * r];
  const corner = (right: number, below: number) => `a${pair(r, r)} 0 0 1 ${pair(right, below)}`;
  return [
    `M${pair(x + r, y)}h${short(across)}${corner(r, r)}`,
    `v${short(down)}${corner(-r, r)}`,
    `h${short(-across)}${corner(-r, -r)}`,
    `v${short(-down)}${corner(r, -r)}z`,
  ].join("");
}

export function disc({ x, y }: Point, radius: number): string {
  const half = (way: number) => `a${pair(radius, radius)} 0 0 1 ${short(2 * radius * way)} 0`;
  return `M${pair(x - radius, y)}${half(1)}${half(-1)}z`;
}

export function line(...points: Point[]): string {
  return `M${points.map(({ x, y }) => pair(x, y)).join(" ")}`;
}

export function polygon(points: readonly Point[]): string {
  return `${line(...points)}z`;
}
