/** English for names and amounts. */
import type { Range } from "./dice.ts";

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a cleaver", "an arc-wand". */
export function withArticle(noun: string): string {
  const vowelSound = /^(?:[aeio]|u(?!ni|se|ti)|heir|honour|hour)/i;
  return `${vowelSound.test(noun) ? "an" : "a"} ${noun}`;
}

/** The regular plural. In "coil of wire" it is the coil that multiplies. */
export function plural(noun: string): string {
  const of = noun.indexOf(" of ");
  if (of >= 0) return plural(noun.slice(0, of)) + noun.slice(of);
  if (noun.endsWith("culus")) return noun.replace(/us$/, "i");
  if (/(?:s|x|z|ch|sh)$/.test(noun)) return `${noun}es`;
  if (/[^aeiou]y$/.test(noun)) return `${noun.slice(0, -1)}ies`;
  if (/(?:loaf|leaf|[^u]lf|knife|life|thief)$/.test(noun)) return noun.replace(/fe?$/, "ves");
  return `${noun}s`;
}

/** "1 day", "3 days". */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${count === 1 ? noun : plural(noun)}`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** A whole number with its thousands marked: "1,840". */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "+2", "+0", "-1". */
export function signed(amount: number): string {
  return amount < 0 ? String(amount) : `+${amount}`;
}

/** "2-5", or "3" where there is only the one. */
export function rangeText({ min, max }: Range): string {
  return min === max ? String(min) : `${min}-${max}`;
}

/** "12.0 kg". */
export function kilograms(grams: number): string {
  return `${(Math.round(grams / 100) / 10).toFixed(1)} kg`;
}

/** A share from 0 to 1 as a whole number from 0 to 100. Only a certainty gives either end. */
export function wholePercent(share: number): number {
  const rounded = Math.round(share * 100);
  const isCertain = share <= 0 || share >= 1;
  return isCertain ? rounded : Math.min(99, Math.max(1, rounded));
}

/** "72%". */
export function percent(share: number): string {
  return `${wholePercent(share)}%`;
}
