import type { Surface } from "../../core/surface.ts";
import type { Settings } from "../../store/settings/settings.ts";
import { reduceToAscii, wantsAscii } from "../../terminal/ascii-frame.ts";
import type { Environment } from "../../terminal/colour-depth.ts";

/** Redraws a finished frame to suit a player's eyes and terminal. Painters know nothing of it. */
export function adaptFrame(
  screen: Surface,
  settings: Readonly<Pick<Settings, "colours" | "palette" | "ascii">>,
  environment: Environment = process.env,
): void {
  if (settings.ascii || wantsAscii(environment)) reduceToAscii(screen);
}
