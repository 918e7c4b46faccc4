import { THEME } from "../art/theme.ts";
import type { Surface } from "../core/surface.ts";

const LEAST_WIDTH = 80;
const LEAST_HEIGHT = 24;

export function isTooSmall({ width, height }: { width: number; height: number }): boolean {
  return width < LEAST_WIDTH || height < LEAST_HEIGHT;
}

/** Asks for a larger window, in as many words as there is room for. */
export function drawTooSmall(screen: Surface): void {
  const needed = `${LEAST_WIDTH}x${LEAST_HEIGHT}`;
  const actual = `${screen.width}x${screen.height}`;
  const wordings = [
    ["Paused: Orrery needs more room", `Make the window ${needed} or larger.`, `It is ${actual}.`],
    ["Paused", `Needs ${needed}`],
    [needed],
  ];
  const fits = (lines: string[]) =>
    lines.length <= screen.height && lines.every((line) => line.length <= screen.width);
  const lines = wordings.find(fits) ?? ["+"];

  screen.fill(THEME.space);
  const top = Math.floor((screen.height - lines.length) / 2);
  lines.forEach((line, row) => {
    const left = Math.floor((screen.width - line.length) / 2);
    screen.write(left, top + row, line, row === 0 ? THEME.key : THEME.text);
  });
}
