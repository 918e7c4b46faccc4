import { galaxy } from "../../records/galaxy.ts";
import { galaxyOf } from "../../world/space/galaxy.ts";
import type { Source } from "../formats/printer.ts";
import { galaxySheet } from "../text/galaxy.ts";

export function galaxySource(): Source {
  return {
    isSingle: true,
    records: (seed) => [galaxy(seed)],
    *text(seed, setting) {
      yield* galaxySheet(galaxyOf(seed), setting);
      if (setting.isBatch) yield [];
    },
  };
}
