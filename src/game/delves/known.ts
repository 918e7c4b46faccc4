import { type DelveSite, delvesIn } from "../../world/delves/sites.ts";
import { galaxyOf } from "../../world/space/galaxy.ts";
import { isKnown } from "../voyage/knowledge.ts";
import type { Voyage } from "../voyage/voyage.ts";

/** The mines and vaults of every seat, and of every system that you have seen or been told of. */
export function knownDelves(voyage: Voyage): DelveSite[] {
  const known = galaxyOf(voyage.seed).systems.filter((site) => isKnown(voyage, site));
  return known.flatMap(({ n }) => delvesIn(voyage.seed, n));
}
