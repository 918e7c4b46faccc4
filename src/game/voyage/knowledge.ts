import type { Site } from "../../world/space/types.ts";
import { hasHeardOf } from "../trade/rumours.ts";
import type { Voyage } from "./voyage.ts";

/** Whether you know what is in a system. The star map tells nothing of any other but its name. */
export function isKnown({ visited, hearsay }: Voyage, site: Site): boolean {
  return site.kind === "seat" || visited.includes(site.n) || hasHeardOf(hearsay, site.n);
}
