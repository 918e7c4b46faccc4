import type { Days } from "../../world/sky/rounds.ts";
import { dayNumber } from "./characters.ts";

/** "days 12 to 16". */
export function daySpan({ firstDay, lastDay }: Days): string {
  if (firstDay === lastDay) return `day ${dayNumber(firstDay)}`;
  return `days ${dayNumber(firstDay)} to ${dayNumber(lastDay)}`;
}
