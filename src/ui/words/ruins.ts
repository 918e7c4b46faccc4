import { THEME } from "../../art/theme.ts";
import { dangerOf } from "../../content/dangers.ts";
import { ENVIRONMENTS } from "../../content/dungeons.ts";
import { type Line, span } from "../../core/spans.ts";
import type { RuinSite } from "../../world/ruin/sites.ts";

/** "Chantry of Hours: Stone Temple, uneasy" */
export function ruinLine(ruin: Pick<RuinSite, "name" | "environment" | "danger">): Line {
  const danger = dangerOf(ruin.danger);
  return [
    span(ruin.name, THEME.text),
    span(`: ${ENVIRONMENTS[ruin.environment].name}, `, THEME.label),
    span(danger.name, danger.colour),
  ];
}
