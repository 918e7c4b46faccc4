import { THEME } from "../../art/theme.ts";
import { type Line, type Span, span } from "../../core/spans.ts";
import { capitalised } from "../../core/words.ts";

/** A sentence from a template whose gaps may be coloured: say`${monster} wakes.` */
export function say(
  template: TemplateStringsArray,
  ...gaps: readonly (string | number | Span | Line)[]
): Line {
  const parts = template.flatMap((text, index) => [span(text, THEME.bright), ...gap(gaps[index])]);
  const [first, ...rest] = parts.filter((part) => part.text !== "");
  // A key keeps its case: `C` is another key than `c`.
  if (first?.colour === THEME.key) return [first, ...rest];
  return first ? [{ ...first, text: capitalised(first.text) }, ...rest] : [];
}

function gap(value: string | number | Span | Line | undefined): Line {
  if (value === undefined) return [];
  if (typeof value !== "object") return [span(String(value), THEME.bright)];
  return "text" in value ? [value] : value;
}
