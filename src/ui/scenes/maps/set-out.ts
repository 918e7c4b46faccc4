import type { VoyageCommand } from "../../../game/voyage/commands.ts";
import type { Journey } from "../../journey.ts";

/** Closes the map before playing a command, so that a refusal's message can be read. */
export function setOut(journey: Journey, command: VoyageCommand): void {
  journey.navigator.pop();
  journey.perform(command);
}
