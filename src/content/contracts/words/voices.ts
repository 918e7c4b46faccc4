import type { People } from "../../peoples.ts";
import { CANT_PARTINGS } from "./cant/partings.ts";
import { CANT_PITCHES } from "./cant/pitches.ts";
import { DRIFT_PARTINGS } from "./drift/partings.ts";
import { DRIFT_PITCHES } from "./drift/pitches.ts";
import { HIGH_HOUSE_PARTINGS } from "./high-house/partings.ts";
import { HIGH_HOUSE_PITCHES } from "./high-house/pitches.ts";
import { QAARI_PARTINGS } from "./qaari/partings.ts";
import { QAARI_PITCHES } from "./qaari/pitches.ts";
import type { Voice } from "./voice.ts";

export const VOICES: Readonly<Record<People, Voice>> = {
  qaari: { ...QAARI_PITCHES, ...QAARI_PARTINGS },
  cant: { ...CANT_PITCHES, ...CANT_PARTINGS },
  "high-house": { ...HIGH_HOUSE_PITCHES, ...HIGH_HOUSE_PARTINGS },
  drift: { ...DRIFT_PITCHES, ...DRIFT_PARTINGS },
};
