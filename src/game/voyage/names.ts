/** The names that a player types for a character or a ship. */

import { textWidth } from "../../core/text.ts";
import type { Captain } from "./voyage.ts";

export const MAX_NAME_LENGTH = 40;

/** A name without stray spaces. It is empty if nothing of it would show. */
export function tidyName(typed: string): string {
  const name = typed.replace(/\s+/g, " ").trim();
  return textWidth(name.replaceAll(" ", "")) === 0 ? "" : name;
}

/** Returns whether it could: a ship needs a name. */
export function renameShip(captain: Captain, typed: string): boolean {
  const name = tidyName(typed);
  if (name !== "") captain.ship = name;
  return name !== "";
}
