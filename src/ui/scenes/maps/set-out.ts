/** The ways out of a map. */
import { THEME } from "../../../art/theme.ts";
import { clipLine, type Line, lineWidth, span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import type { VoyageCommand } from "../../../game/voyage/commands.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import type { AnywhereAction } from "../../anywhere-keys.ts";
import type { Journey } from "../../journey.ts";
import { type Binding, firstKey } from "../../keys.ts";
import { offerPointer } from "../../pointer.ts";

export const NOT_AT_THE_HELM = "Take the helm to set out.";

export interface Exits {
  /** To the other map. */
  swap(): void;
  anywhere(action: AnywhereAction): void;
}

/** The journal can show a map from anywhere, but only a pilot can act on it. */
export function isAtTheHelm({ crawl, whereabouts }: Voyage): boolean {
  return !crawl && whereabouts.post.at === "helm";
}

/** Closes the map before playing a command, so that a refusal's message can be read. */
export function setOut(journey: Journey, command: VoyageCommand): void {
  journey.navigator.pop();
  journey.perform(command);
}

/** What the corner of a map says: a button that sets out, or why there is none. */
export interface Prompt {
  line: Line;
  click?(): void;
}

export function button(binding: Binding, label: string, click: () => void): Prompt {
  const key = { text: ` ${firstKey(binding)} `, colour: THEME.space, background: THEME.key };
  const words = { text: ` ${label} `, colour: THEME.bright, background: THEME.selection };
  return { line: [key, words], click };
}

export const HELM_PROMPT: Prompt = { line: [span(` ${NOT_AT_THE_HELM} `, THEME.warning)] };

/** Draws it over the left end of a row. */
export function drawPrompt(row: Surface, prompt: Prompt | undefined): void {
  if (!prompt) return;
  const line = clipLine(prompt.line, row.width);
  row.writeLine(0, 0, line);
  offerPointer(row.part({ x: 0, y: 0, width: lineWidth(line), height: 1 }), {
    click: prompt.click,
  });
}
