import { counted } from "../../core/words.ts";

const HOURS_IN_A_DAY = 24;
/** From this many days, tenths of one aren't worth saying. */
const MANY_DAYS = 10;

/** "6 hours", "3.5 days", "12 days". */
export function duration(days: number): string {
  const hours = Math.max(1, Math.round(days * HOURS_IN_A_DAY));
  if (hours < HOURS_IN_A_DAY) return counted(hours, "hour");
  const rounded = days < MANY_DAYS ? Math.round(days * 10) / 10 : Math.round(days);
  return counted(rounded, "day");
}
