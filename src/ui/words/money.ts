/** Sums of credits. */

import { THEME } from "../../art/theme.ts";
import type { Line, Span } from "../../core/spans.ts";
import { span } from "../../core/spans.ts";
import { counted, grouped } from "../../core/words.ts";
import { say } from "./say.ts";

/** "1,200", where something else says that it is credits. */
export function money(credits: number): Line {
  return [span(grouped(credits), THEME.money)];
}

/** "1,200 credits". */
export function creditsSpan(credits: number): Span {
  return span(counted(credits, "credit"), THEME.money);
}

/** "1,200 cr", where room is short. */
export function sumSpan(credits: number): Span {
  return span(`${grouped(credits)} cr`, THEME.money);
}

/** A sale, and then whatever part of it went to your debt. */
export function describeSale(
  goods: string | Span,
  { credits, repaid }: { credits: number; repaid: number },
): Line {
  const sale = say`You sell ${goods} for ${creditsSpan(credits)}.`;
  return repaid > 0 ? say`${sale} Your debt takes ${creditsSpan(repaid)}.` : sale;
}
