/** The names that a player types for a character or a ship. */
import { textWidth } from "../../core/text.ts";

export const MAX_NAME_LENGTH = 40;
export const NAME_IS_FULL = `A name has room for ${MAX_NAME_LENGTH} characters.`;

/** A name without stray spaces. It is empty if nothing of it would show. */
export function tidyName(typed: string): string {
  const name = typed.replace(/\s+/g, " ").trim();
  return textWidth(name.replaceAll(" ", "")) === 0 ? "" : name;
}
