import type { Voyage } from "../../../game/voyage/voyage.ts";
import type { Site } from "../../../world/space/types.ts";

/** Whether you know what is in a system. The star map tells nothing of any other but its name. */
export function isKnown({ visited }: Voyage, site: Site): boolean {
  return site.kind === "seat" || visited.includes(site.n);
}
