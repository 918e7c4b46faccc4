/** The ways out of a map. */

import { THEME } from "../../../art/theme.ts";
import { span } from "../../../core/spans.ts";
import type { VoyageCommand } from "../../../game/voyage/commands.ts";
import { isPlacedFor } from "../../../game/voyage/play.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import type { AnywhereAction } from "../../anywhere-keys.ts";
import type { Journey } from "../../journey.ts";
import type { Prompt } from "../../widgets/buttons.ts";

export const NOT_AT_THE_HELM = "Take the helm to set out.";

export interface Exits {
  /** To the other map. */
  swap(): void;
  anywhere(action: AnywhereAction): void;
}

/** The journal can show a map from anywhere, but only a pilot can act on it. */
export function isAtTheHelm(voyage: Voyage): boolean {
  return isPlacedFor(voyage, "travel");
}

/** Closes the map before playing a command, so that a refusal's message can be read. */
export function setOut(journey: Journey, command: VoyageCommand): void {
  journey.navigator.pop();
  journey.perform(command);
}

export const HELM_PROMPT: Prompt = { line: [span(` ${NOT_AT_THE_HELM} `, THEME.warning)] };
