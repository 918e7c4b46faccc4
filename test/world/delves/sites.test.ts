import { expect, test } from "bun:test";
import { VAULT_KINDS } from "../../../src/content/delves.ts";
import { delvesIn } from "../../../src/world/delves/sites.ts";
import { galaxyOf } from "../../../src/world/space/galaxy.ts";
import { placeIn, systemOf } from "../../../src/world/space/system.ts";

test.each(["1", "2", "3", "1312"])(
  "universe %s has a few vaults, all in desolate systems",
  (seed) => {
    const sites = galaxyOf(seed).systems.flatMap(({ n }) => delvesIn(seed, n));
    const vaults = sites.filter(({ game }) => game === "vault");
    expect(vaults.length).toBeWithin(2, 13);
    expect(new Set(vaults.map((vault) => vault.seed)).size).toBe(vaults.length);
    for (const { system, place, kind, prize } of vaults) {
      expect(systemOf(seed, system).kind).toBe("desolate");
      expect(placeIn(systemOf(seed, system), place).people).toBeFalsy();
      const { min, max } = VAULT_KINDS[kind].prize;
      expect(prize.value).toBeWithin(min, max + 1);
    }
  },
);
