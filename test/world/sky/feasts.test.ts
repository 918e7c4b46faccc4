import { expect, test } from "bun:test";
import { observancesIn } from "../../../src/world/sky/observances.ts";
import { galaxyOf } from "../../../src/world/space/galaxy.ts";
import { systemOf } from "../../../src/world/space/system.ts";

test.each(["1312", "2"])("every capital of a seat has festivals, in universe %s", (seed) => {
  for (const { n } of galaxyOf(seed).systems.filter(({ kind }) => kind === "seat")) {
    const system = systemOf(seed, n);
    const kept = observancesIn(system, 0, 600).filter(({ place }) => place === system.capital);
    expect(kept.map(({ kind }) => kind)).toContain("festival");
  }
});
