import type { Cells, Surface } from "../../core/surface.ts";
import type { Settings } from "../../store/settings/settings.ts";
import { type Environment, screenDepth } from "../../terminal/colour-depth.ts";
import { blendBlocks, replaceSigns, spellBlocks } from "./ascii.ts";
import { forBlueYellow, forRedGreen } from "./colour-blind.ts";
import { heightenContrast } from "./high-contrast.ts";
import { removeColour } from "./no-colour.ts";
import { outlineSheets } from "./outlines.ts";

const PALETTES: Readonly<Record<Settings["palette"], ((cells: Cells) => void) | undefined>> = {
  standard: undefined,
  "red-green": forRedGreen,
  "blue-yellow": forBlueYellow,
  "high-contrast": heightenContrast,
};

/** Redraws a finished frame to suit a player's eyes and terminal. Painters know nothing of it. */
export function adaptFrame(
  { cells }: Surface,
  settings: Readonly<Pick<Settings, "colours" | "palette" | "ascii">>,
  environment: Environment = process.env,
): void {
  const { ascii, colours, palette } = settings;
  const hasColour = screenDepth(colours, environment).depth !== "none";
  if (!hasColour) outlineSheets(cells);
  if (ascii) replaceSigns(cells);
  if (ascii && hasColour) blendBlocks(cells);
  if (!hasColour) removeColour(cells, ascii);
  if (ascii) spellBlocks(cells);
  if (hasColour) PALETTES[palette]?.(cells);
}
