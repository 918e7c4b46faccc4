import type { Surface } from "../../core/surface.ts";
import type { Settings } from "../../store/settings/settings.ts";
import { type Environment, screenDepth } from "../../terminal/colour-depth.ts";

/** Redraws a finished frame to suit a player's eyes and terminal. Painters know nothing of it. */
export function adaptFrame(
  { cells }: Surface,
  settings: Readonly<Pick<Settings, "colours" | "palette" | "ascii">>,
  environment: Environment = process.env,
): void {
  const { ascii, colours, palette } = settings;
  const hasColour = screenDepth(colours, environment).depth !== "none";
  if (hasColour && !ascii && palette === "standard") return;
  // Most players need no filter, and so don't wait for their tables at launch.
  const { applyFilters }: typeof import("./filters.ts") = require("./filters.ts");
  applyFilters(cells, settings, hasColour);
}
