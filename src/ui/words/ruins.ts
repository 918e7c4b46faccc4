import { THEME } from "../../art/theme.ts";
import { ENVIRONMENTS } from "../../content/dungeons.ts";
import { type Line, span } from "../../core/spans.ts";
import type { RuinSite } from "../../world/ruin/sites.ts";
import { dangerSpan } from "./labels.ts";

/** "Chantry of Hours: Stone Temple, uneasy" */
export function ruinLine(ruin: Pick<RuinSite, "name" | "environment" | "danger">): Line {
  return [
    span(ruin.name, THEME.text),
    span(`: ${ENVIRONMENTS[ruin.environment].name}, `, THEME.label),
    dangerSpan(ruin.danger),
  ];
}
