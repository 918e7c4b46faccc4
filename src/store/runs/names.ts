/** File names made from what players type. */
import { createHash } from "node:crypto";
import fs from "node:fs";
import { causeOf, isUnmade } from "../disk/causes.ts";
import { SaveError } from "../save-error.ts";
import { slugOf } from "../slug.ts";
import type { Venue } from "./keeping.ts";

const MOST_LETTERS = 32;
const DIGEST_LENGTH = 12;
export const DIGEST = new RegExp(`^[0-9a-f]{${DIGEST_LENGTH}}$`);

/** A short tag for any plain data. */
export function digestOf(data: unknown): string {
  return createHash("sha256").update(JSON.stringify(data)).digest("hex").slice(0, DIGEST_LENGTH);
}

/** Only plain letters, digits and hyphens. The tag tells apart the names that come out alike. */
export function stemOf(game: string, { name, variant }: Venue): string {
  const words = [name, variant]
    .map((text) => slugOf(text, MOST_LETTERS))
    .filter((word) => word !== "");
  return [game, ...words, digestOf([name, variant])].join("-");
}

/** What is in a folder, but for hidden files. Throws a `SaveError` if it is there and can't be read. */
export function namesIn(folder: string): string[] {
  try {
    const names = fs.readdirSync(folder);
    return names.filter((name) => !name.startsWith(".")).sort();
  } catch (error) {
    if (isUnmade(error)) return [];
    throw new SaveError("unreadable", `${folder} can't be read: ${causeOf(error)}.`);
  }
}
