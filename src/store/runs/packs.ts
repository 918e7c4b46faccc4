import { DOOM } from "../../content/packs/packs.ts";
import type { PackText } from "../../world/pack/types.ts";
import type { PackName } from "./pack-names.ts";

/** The packs that can be played alone. */
export const PACKS: Record<PackName, PackText> = { doom: DOOM };
