/** How the deeds and deals that apply to a thing are put to the player: as hints, and as a menu. */

import { capitalised, grouped } from "../../../core/words.ts";
import { isUse } from "../../../game/items/uses.ts";
import { stackName } from "../../../world/gear/describe.ts";
import { firstKey, type KeyTable } from "../../keys.ts";
import { sumSpan } from "../../words/money.ts";
import type { Choice, Menu } from "../menu-panel.ts";
import { type Deal, dealsFor } from "./deals.ts";
import { type Deed, deedsFor } from "./deeds.ts";
import { DEAL_KEYS, INVENTORY_KEYS } from "./keys.ts";
import { spaces } from "./lines.ts";
import type { Target } from "./panes.ts";
import type { InventoryPlace } from "./place.ts";

const DEAL_LABELS: Readonly<Record<Deal, string>> = {
  buy: "Buy it",
  sell: "Sell it",
  mend: "Mend it",
  mendAll: "Mend all your armour",
};

/** The bindings of the deeds that apply, with hints that say what each would do. */
export function deedKeys(target: Target, place: InventoryPlace): KeyTable {
  const entries = deedsFor(target, place).map((deed) => [
    deed,
    { ...INVENTORY_KEYS[deed], hint: hintFor(deed, target, place) },
  ]);
  return Object.fromEntries(entries);
}

function hintFor(deed: Deed, target: Target, place: InventoryPlace): string {
  if (deed === "move") return verbOf(target);
  const { hint } = INVENTORY_KEYS[deed];
  return isUse(deed) && place.takesTurns ? `${hint} (a turn)` : hint;
}

export function menuFor(
  target: Target,
  place: InventoryPlace,
  choose: (action: Deed | Deal) => void,
): Menu {
  const title = stackName(target.stack);
  const deeds = deedsFor(target, place).map(
    (deed): Choice => ({
      label: capitalised(labelFor(deed, target)),
      note: isUse(deed) && place.takesTurns ? "takes a turn " : undefined,
      key: firstKey(INVENTORY_KEYS[deed]),
      choose: () => choose(deed),
    }),
  );
  const prices = place.counter ? dealsFor(target, place.counter) : [];
  const deals = [...prices].map(
    ([deal, credits]): Choice => ({
      label: DEAL_LABELS[deal],
      note: [sumSpan(credits), spaces(1)],
      key: firstKey(DEAL_KEYS[deal]),
      choose: () => choose(deal),
    }),
  );
  const choices = [...deeds, ...deals];
  if (choices.length > 0) return { title, choices };
  if (target.stack.item.category === "keepsake") {
    const text = ["It was trusted to you, and can't be sold or dropped."];
    return { title, text, choices: [{ label: "Keep it" }] };
  }
  const text = ["It is in your hand. Ready another in its place before you part with it."];
  return { title, text, choices: [{ label: "Keep it ready" }] };
}

function verbOf({ pane }: Target): string {
  return pane.move?.verb ?? INVENTORY_KEYS.move.hint;
}

function labelFor(deed: Deed, target: Target): string {
  const { stack, pane } = target;
  const verb = verbOf(target);
  const one = stack.count > 1 ? "one" : "it";
  const all = `all ${grouped(stack.count)}`;
  if (deed === "move") return `${verb} ${one}`;
  if (deed === "moveAll") return `${verb} ${all}`;
  if (deed === "dropAll") return `drop ${all}`;
  if (deed === "takeOff") return "take it off";
  const { hint } = INVENTORY_KEYS[deed];
  return pane.kind === "pack" ? `${hint} ${one}` : `${verb} ${one} and ${hint} it`;
}
