import type { Colour } from "../core/colour.ts";
import type { SkyEventType } from "../world/sky/types.ts";

/** Each kind of event's colour on a printed almanac. */
export const EVENT_COLOURS: Record<SkyEventType, Colour> = {
  conjunction: 0x8cc8ff,
  opposition: 0xff9a8a,
  alignment: 0xffd866,
  perihelion: 0xffa850,
  passage: 0x9ad8b0,
};
