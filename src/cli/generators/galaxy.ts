import { galaxy } from "../../records/galaxy.ts";
import { galaxyOf } from "../../world/space/galaxy.ts";
import type { Source } from "../formats/printer.ts";

export function galaxySource(): Source {
  return {
    isSingle: true,
    records: (seed) => [galaxy(seed)],
    async loadText() {
      const { galaxySheet } = await import("../text/galaxy.ts");
      return function* (seed, setting) {
        yield* galaxySheet(galaxyOf(seed), setting);
        if (setting.isBatch) yield [];
      };
    },
  };
}
