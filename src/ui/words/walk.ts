/** What the game says about walking anywhere safe. */
import { THEME } from "../../art/theme.ts";
import { type Line, span } from "../../core/spans.ts";
import { listed } from "../../core/words.ts";
import type { WalkEvent } from "../../game/walk/walk.ts";
import { stackPhrase } from "../../world/gear/describe.ts";
import { describeItemEvent } from "./items.ts";
import { say } from "./say.ts";

const MOST_NAMED = 4;

/** "a, b and c", or "a, b, c and 5 more". */
export function listedBriefly(names: readonly string[], most = MOST_NAMED): string {
  if (names.length <= most) return listed(names);
  return listed([...names.slice(0, most - 1), `${names.length - most + 1} more`]);
}

/** Only the place knows what was bumped. */
export function describeWalkEvent(event: Exclude<WalkEvent, { type: "bumped" }>): Line {
  if (event.type === "squeezed") return [span("You can't squeeze through there.", THEME.warning)];
  if (event.type !== "underfoot") return describeItemEvent(event);
  return say`You left ${listedBriefly(event.stacks.map(stackPhrase))} here.`;
}
