import type { People } from "../peoples.ts";
import { CANT } from "./cant.ts";
import { DRIFT } from "./drift.ts";
import { HIGH_HOUSE } from "./high-house.ts";
import { QAARI } from "./qaari.ts";
import type { Tongue } from "./tongue.ts";

export const TONGUES: Readonly<Record<People, Tongue>> = {
  qaari: QAARI,
  cant: CANT,
  "high-house": HIGH_HOUSE,
  drift: DRIFT,
};
