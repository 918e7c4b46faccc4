import { THEME } from "../../../art/theme.ts";
import { type Colour, mix } from "../../../core/colour.ts";
import { clamp } from "../../../core/numbers.ts";
import { type Line, span } from "../../../core/spans.ts";

/** Evenly spaced along the tube, so that the weather people can live in gets the most room. */
const GRADUATIONS = [
  { celsius: -273, colour: 0x9080f0 },
  { celsius: -110, colour: 0x6c98ff },
  { celsius: -35, colour: 0x70d0f8 },
  { celsius: 0, colour: 0x90e8d8 },
  { celsius: 20, colour: 0x90e078 },
  { celsius: 50, colour: 0xf0d060 },
  { celsius: 160, colour: 0xff9048 },
  { celsius: 700, colour: 0xff5058 },
];
const STEPS = GRADUATIONS.length - 1;
const TUBE_FADE = 0.6;

/** A tube from cold to hot: thick over the year's range, with a bead at today. */
export function thermometer(
  width: number,
  { low, high, today }: { low: number; high: number; today: number },
): Line {
  const cellOf = (celsius: number) => Math.round(shareOf(celsius) * (width - 1));
  return Array.from({ length: width }, (_, x) => {
    const colour = colourAt(x / (width - 1));
    if (x === cellOf(today)) return span("●", THEME.bright);
    if (x >= cellOf(low) && x <= cellOf(high)) return span("━", colour);
    return span(x === cellOf(0) ? "┼" : "─", mix(colour, THEME.panel, TUBE_FADE));
  });
}

export function heatColour(celsius: number): Colour {
  return colourAt(shareOf(celsius));
}

/** How far along the tube a temperature is, from 0 to 1. */
function shareOf(celsius: number): number {
  const below = GRADUATIONS.findLastIndex((mark) => mark.celsius <= celsius);
  const [from, to] = [GRADUATIONS[below], GRADUATIONS[below + 1]];
  if (!from || !to) return from ? 1 : 0;
  return (below + (celsius - from.celsius) / (to.celsius - from.celsius)) / STEPS;
}

function colourAt(share: number): Colour {
  const below = clamp(Math.floor(share * STEPS), 0, STEPS - 1);
  const [from, to] = [GRADUATIONS[below], GRADUATIONS[below + 1]];
  return mix(from?.colour ?? 0, to?.colour ?? 0, share * STEPS - below);
}
