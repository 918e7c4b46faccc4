import { Gradual, type Steps } from "../../core/gradual.ts";
import type { Seed } from "../../core/seed.ts";
import { makingRuin } from "../../world/ruin/generate.ts";
import type { FoundRuin } from "../../world/ruin/ruin.ts";
import type { RuinSite } from "../../world/ruin/sites.ts";

/** A crawl takes a copy, so the one that is kept stays as the seed made it. */
const unearthed = new Gradual<FoundRuin>(1);

/** Makes a ruin in steps, and keeps it for whoever goes in next. */
export function unearth(seed: Seed, site: Pick<RuinSite, "dungeon" | "danger">): Steps<FoundRuin> {
  const key = [seed, site.dungeon, site.danger].join("/");
  return unearthed.prepare(key, () => makingRuin(seed, site));
}
