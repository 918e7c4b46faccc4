import type { People } from "../peoples.ts";
import { CANT_SIGNS } from "./names/cant.ts";
import { DRIFT_SIGNS } from "./names/drift.ts";
import { HIGH_HOUSE_SIGNS } from "./names/high-house.ts";
import { QAARI_SIGNS } from "./names/qaari.ts";
import type { Signwriting } from "./names/signwriting.ts";

export const SIGNWRITING: Readonly<Record<People, Signwriting>> = {
  qaari: QAARI_SIGNS,
  cant: CANT_SIGNS,
  "high-house": HIGH_HOUSE_SIGNS,
  drift: DRIFT_SIGNS,
};
