import type { Cells } from "../../core/surface.ts";
import type { Settings } from "../../store/settings/settings.ts";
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

export function applyFilters(
  cells: Cells,
  { ascii, palette }: Readonly<Pick<Settings, "palette" | "ascii">>,
  hasColour: boolean,
): void {
  if (!hasColour) outlineSheets(cells);
  if (ascii) replaceSigns(cells);
  if (ascii && hasColour) blendBlocks(cells);
  if (!hasColour) removeColour(cells, ascii);
  if (ascii) spellBlocks(cells);
  if (hasColour) PALETTES[palette]?.(cells);
}
