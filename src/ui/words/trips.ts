/** What the game says when exploring or going somewhere ends. */
import { THEME } from "../../art/theme.ts";
import { type Line, span } from "../../core/spans.ts";
import type { Halt } from "../../game/turns/trip.ts";
import { say } from "./say.ts";
import { wayName } from "./surroundings.ts";

export function describeHalt(halt: Halt): Line | undefined {
  switch (halt.reason) {
    case "threat":
      return [span(`Not with the ${halt.name} in sight.`, THEME.warning)];
    case "wary":
      return [span(`One step at a time, with the ${halt.name} in sight.`, THEME.warning)];
    case "covered": {
      const text = `The only way on is in a line of fire. Step ${wayName(halt.step)} to risk it.`;
      return [span(text, THEME.warning)];
    }
    case "sight":
      return say`You come to the ${halt.name}.`;
    case "noWay":
      return [span("You know of no way there.", THEME.warning)];
    case "hazard":
      return [span("A monster or a fire is in the way.", THEME.warning)];
    case "explored":
      return say`There is nothing left to explore.`;
    case "besideExit":
      return say`You are at the airlock. Walk into it to leave.`;
    default:
      return undefined;
  }
}
