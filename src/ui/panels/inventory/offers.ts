/** How the deeds that apply to a thing are put to the player: as hints, and as a menu. */
import { capitalised, grouped } from "../../../core/words.ts";
import { stackName } from "../../../world/gear/describe.ts";
import { firstKey, type KeyTable } from "../../keys.ts";
import type { Menu } from "../menu-panel.ts";
import { type Deed, deedsFor, isUse, type Target } from "./deeds.ts";
import { INVENTORY_KEYS } from "./keys.ts";
import type { InventoryPlace } from "./place.ts";

/** The bindings of the deeds that apply, with hints that say what each would do. */
export function deedKeys(target: Target, place: InventoryPlace): KeyTable {
  const entries = deedsFor(target, place).map((deed) => [
    deed,
    { ...INVENTORY_KEYS[deed], hint: hintFor(deed, target, place) },
  ]);
  return Object.fromEntries(entries);
}

function hintFor(deed: Deed, target: Target, place: InventoryPlace): string {
  if (deed === "move") return target.pane.move.verb;
  const { hint } = INVENTORY_KEYS[deed];
  return isUse(deed) && place.takesTurns ? `${hint} (a turn)` : hint;
}

export function menuFor(target: Target, place: InventoryPlace, choose: (deed: Deed) => void): Menu {
  const title = stackName(target.stack);
  const choices = deedsFor(target, place).map((deed) => ({
    label: capitalised(labelFor(deed, target)),
    note: isUse(deed) && place.takesTurns ? "takes a turn " : undefined,
    key: firstKey(INVENTORY_KEYS[deed]),
    choose: () => choose(deed),
  }));
  if (choices.length > 0) return { title, choices };
  const text = ["It is in your hand. Ready another in its place before you part with it."];
  return { title, text, choices: [{ label: "Keep it ready" }] };
}

function labelFor(deed: Deed, { stack, pane }: Target): string {
  const one = stack.count > 1 ? "one" : "it";
  const all = `all ${grouped(stack.count)}`;
  if (deed === "move") return `${pane.move.verb} ${one}`;
  if (deed === "moveAll") return `${pane.move.verb} ${all}`;
  if (deed === "dropAll") return `drop ${all}`;
  if (deed === "takeOff") return "take it off";
  const { hint } = INVENTORY_KEYS[deed];
  return pane.isPack ? `${hint} ${one}` : `${pane.move.verb} ${one} and ${hint} it`;
}
