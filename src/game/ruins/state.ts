/** What a voyage keeps of the ruins that it has been down. */
import type { RuinSite } from "../../world/ruin/sites.ts";
import type { Remains } from "../crawl/remains.ts";
import { isStripped } from "../items/piles.ts";
import { isSameSpot, type Spot } from "../voyage/spot.ts";

/** So many ruins are kept as you left them. Others pick over the ones before. */
export const KEPT_WHOLE = 12;

export interface KnownRuin extends Spot {
  /** Null once it has been picked over: its walls stand, and nothing is in it. */
  remains: Remains | null;
}

export interface Ruins {
  /** The one that you were in most lately comes last. */
  entered: KnownRuin[];
}

export function newRuins(): Ruins {
  return { entered: [] };
}

export function knownRuin({ entered }: Ruins, spot: Spot): KnownRuin | undefined {
  return entered.find((ruin) => isSameSpot(ruin, spot));
}

export function ruinVisit(ruins: Ruins, site: RuinSite): "new" | "entered" | "stripped" {
  const known = knownRuin(ruins, site);
  if (!known) return "new";
  return isStripped(known.remains?.piles ?? []) ? "stripped" : "entered";
}

/** Notes how you left a ruin, and lets go of the stalest if too many are kept. */
export function keepRuin(ruins: Ruins, left: KnownRuin): void {
  const before = knownRuin(ruins, left);
  ruins.entered = [...ruins.entered.filter((ruin) => ruin !== before), left];
  for (const ruin of ruins.entered.slice(0, -KEPT_WHOLE)) ruin.remains = null;
}
