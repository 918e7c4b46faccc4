import type { ThreadEvent } from "../../../game/thread/events.ts";
import type { Journey } from "../../journey.ts";

export function tellThreadNews(_journey: Journey, _events: readonly ThreadEvent[]): void {}
