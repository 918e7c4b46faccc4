import { grouped } from "../../core/words.ts";

/** "−115", with the true minus sign that a screen reader is told to speak. */
export function degrees(celsius: number): string {
  const whole = Math.round(celsius);
  return `${whole < 0 ? "−" : ""}${grouped(Math.abs(whole))}`;
}
