import type { People } from "../../peoples.ts";
import { CANT_WORK } from "./cant.ts";
import { DRIFT_WORK } from "./drift.ts";
import { HIGH_HOUSE_WORK } from "./high-house.ts";
import { QAARI_WORK } from "./qaari.ts";
import type { Voice } from "./voice.ts";

export const VOICES: Readonly<Record<People, Voice>> = {
  qaari: QAARI_WORK,
  cant: CANT_WORK,
  "high-house": HIGH_HOUSE_WORK,
  drift: DRIFT_WORK,
};
