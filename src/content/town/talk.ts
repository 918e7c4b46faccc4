import type { People } from "../peoples.ts";
import { CANT_HAUNTS } from "./talk/cant/haunts.ts";
import { CANT_NEWS } from "./talk/cant/news.ts";
import { CANT_TRADES } from "./talk/cant/trades.ts";
import { DRIFT_HAUNTS } from "./talk/drift/haunts.ts";
import { DRIFT_NEWS } from "./talk/drift/news.ts";
import { DRIFT_TRADES } from "./talk/drift/trades.ts";
import { HIGH_HOUSE_HAUNTS } from "./talk/high-house/haunts.ts";
import { HIGH_HOUSE_NEWS } from "./talk/high-house/news.ts";
import { HIGH_HOUSE_TRADES } from "./talk/high-house/trades.ts";
import { QAARI_HAUNTS } from "./talk/qaari/haunts.ts";
import { QAARI_NEWS } from "./talk/qaari/news.ts";
import { QAARI_TRADES } from "./talk/qaari/trades.ts";
import type { Voice } from "./talk/voice.ts";

export const TALK: Readonly<Record<People, Voice>> = {
  qaari: { ...QAARI_NEWS, ...QAARI_HAUNTS, ...QAARI_TRADES },
  cant: { ...CANT_NEWS, ...CANT_HAUNTS, ...CANT_TRADES },
  "high-house": { ...HIGH_HOUSE_NEWS, ...HIGH_HOUSE_HAUNTS, ...HIGH_HOUSE_TRADES },
  drift: { ...DRIFT_NEWS, ...DRIFT_HAUNTS, ...DRIFT_TRADES },
};
