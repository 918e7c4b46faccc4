import type { Seed } from "../core/seed.ts";
import { galaxyOf } from "../world/space/galaxy.ts";
import type { Site } from "../world/space/types.ts";
import type { GalaxyRecord } from "./schemas.ts";
import { stamp } from "./stamp.ts";

export function galaxy(seed: Seed): GalaxyRecord {
  const { systems, lanes } = galaxyOf(seed);
  return {
    systems: systems.map((site) => ({ ...siteFields(site), x: site.x, y: site.y })),
    lanes: lanes.map(({ from, to, lightYears, days }) => ({ from, to, lightYears, days })),
    ...stamp(seed),
  };
}

/** What the galaxy's record and the system's own both say of it. */
export function siteFields({ n, name, kind, people, settlers, sellsFuel }: Site) {
  return { n, name, kind, people, settlers, sellsFuel };
}
