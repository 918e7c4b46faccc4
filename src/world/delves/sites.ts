/** The places where a hired frame can be sent down. No world has more than one. */
import { MINE_TERMS, type Terms, VAULT_KINDS } from "../../content/delves.ts";
import { Recent } from "../../core/recent.ts";
import type { Seed } from "../../core/seed.ts";
import { type MineSite, mineAt } from "../mine/sites.ts";
import { systemOf } from "../space/system.ts";
import { type VaultSite, vaultAt } from "./vaults.ts";

/** By the game that is played there. */
export interface Sites {
  mines: MineSite;
  vault: VaultSite;
}

export type DelveGame = keyof Sites;

export type DelveSite<Game extends DelveGame = DelveGame> = {
  [Each in Game]: Sites[Each] & { game: Each; terms: Terms };
}[Game];

/** Enough for every system on a star map. */
const recent = new Recent<DelveSite[]>(512);

/** They are shared between callers, so leave them as they are. */
export function delvesIn(seed: Seed, n: number): DelveSite[] {
  return recent.get(`${seed}/${n}`, () => {
    const system = systemOf(seed, n);
    return system.places.flatMap((place): DelveSite[] => {
      const mine = mineAt(system, place);
      if (mine) return [{ ...mine, game: "mines", terms: MINE_TERMS }];
      const vault = vaultAt(system, place);
      return vault ? [{ ...vault, game: "vault", terms: VAULT_KINDS[vault.kind].terms }] : [];
    });
  });
}

export function delveAt(seed: Seed, at: { system: number; place: string }): DelveSite | undefined {
  return delvesIn(seed, at.system).find(({ place }) => place === at.place);
}
