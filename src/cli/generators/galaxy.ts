import type { Seed } from "../../core/seed.ts";
import { galaxy } from "../../records/galaxy.ts";
import { galaxyOf } from "../../world/space/galaxy.ts";
import type { Source } from "../source.ts";

export function galaxySource(): Source<ReturnType<typeof galaxyPart>> {
  return {
    isSingle: true,
    parts: (seed) => [galaxyPart(seed)],
    async loadText() {
      const { galaxySheet } = await import("../text/galaxy.ts");
      return (part, style) => galaxySheet(part.subject().galaxy, style);
    },
  };
}

function galaxyPart(seed: Seed) {
  return {
    seed,
    caption: `seed ${seed}`,
    records: () => [galaxy(seed)],
    subject: () => ({ kind: "galaxy" as const, galaxy: galaxyOf(seed) }),
  };
}
