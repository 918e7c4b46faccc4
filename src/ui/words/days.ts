/** Days of the calendar. */

import { counted, grouped } from "../../core/words.ts";
import type { Days } from "../../world/sky/rounds.ts";

export function dayNumber(day: number): string {
  return grouped(Math.floor(day));
}

/** "Day 12", to stand alone or begin a sentence. */
export function dayName(day: number): string {
  return `Day ${dayNumber(day)}`;
}

/** As the middle of a sentence has it. It is never split over two rows. */
export function dayWords(day: number): string {
  return `day\u00a0${dayNumber(day)}`;
}

/** Whole days after today. */
export function daysLeft(today: number, lastDay: number): string {
  const days = lastDay - Math.floor(today);
  if (days < 0) return "overdue";
  return days === 0 ? "today" : counted(days, "day");
}

/** "days 12 to 16". */
export function daySpan({ firstDay, lastDay }: Days): string {
  if (firstDay === lastDay) return `day ${dayNumber(firstDay)}`;
  return `days ${dayNumber(firstDay)} to ${dayNumber(lastDay)}`;
}
