import type { Pack, PackText } from "./types.ts";

/** Throws if the pack has faults. */
export function loadPack(text: PackText): Pack {
  throw new Error(`${text.name} can't be read`);
}
