import type { People } from "../peoples.ts";
import type { SkyVoice } from "./voice.ts";
import { CANT_SKY } from "./voices/cant.ts";
import { DRIFT_SKY } from "./voices/drift.ts";
import { HIGH_HOUSE_SKY } from "./voices/high-house.ts";
import { QAARI_SKY } from "./voices/qaari.ts";

export const SKY_VOICES: Readonly<Record<People, SkyVoice>> = {
  qaari: QAARI_SKY,
  cant: CANT_SKY,
  "high-house": HIGH_HOUSE_SKY,
  drift: DRIFT_SKY,
};
