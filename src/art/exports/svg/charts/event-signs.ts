import { ORIGIN } from "../../../../core/geometry.ts";
import type { SkyEventType } from "../../../../world/sky/types.ts";
import { EVENT_COLOURS } from "../../../event-colours.ts";
import { path } from "../markup.ts";
import { filled } from "../paints.ts";
import { disc } from "../shapes.ts";

const OUTLINES: Record<SkyEventType, string> = {
  conjunction: disc(ORIGIN, 4),
  opposition: "M-5-5v10l10-10v10z",
  alignment: "M0-8l2 6 6 2-6 2-2 6-2-6-6-2 6-2z",
  perihelion: "M0-6l5.5 10h-11z",
  passage: "M-3.5-3.5h7v7h-7z",
};

/** Centred on 0,0. */
export function eventSign(type: SkyEventType): string {
  return path(OUTLINES[type], filled(EVENT_COLOURS[type]));
}
