import { THEME } from "../../art/theme.ts";
import { type Line, span } from "../../core/spans.ts";
import type { BirthSign } from "../../world/sky/birth.ts";

/** "Born under the Ladle: night-eyed. Your lamp reaches 3 cells further." */
export function birthLine({ sign, epithet, effect }: BirthSign): Line {
  return [
    span("Born under ", THEME.text),
    span(sign.name, THEME.key),
    span(`: ${epithet}. `, THEME.text),
    span(effect, THEME.good),
  ];
}
