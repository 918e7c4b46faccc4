/** Writing a keymap into the key tables, which is all that the rest of the game knows of it. */
import { KEY_SCREENS } from "../key-tables.ts";
import { type Binding, keyLabel } from "../keys.ts";
import { KEY_ACTIONS } from "./actions.ts";
import type { Keymap } from "./keymap.ts";

/** A binding as its table was written. */
interface Original extends Binding {
  live: Binding;
}

const TABLES = KEY_SCREENS.map((screen) =>
  Object.values(screen.keys).map((live): Original => ({ ...live, keys: [...live.keys], live })),
);
const ARROW = /[←↑↓→]/g;
/** Of the eight directions, a hint has room for this many. */
const MOST_SHOWN = 4;

export function applyKeymap(keymap: Keymap): void {
  for (const seat of KEY_ACTIONS.flatMap(({ seats }) => seats)) {
    (seat.list as string[]).splice(0, Infinity, ...keymap.keysAt(seat));
  }
  for (const table of TABLES) {
    for (const binding of table) relabel(binding, table);
  }
}

/** `shown` and `listed` speak for several actions' default keys, so they go when those do. */
function relabel({ live, help, shown, listed }: Original, table: readonly Original[]): void {
  const group = table.filter((other) => other.help === help);
  const isAsWritten = group.every((other) => other.keys.join("\n") === other.live.keys.join("\n"));
  if (listed) live.listed = isAsWritten ? listed : undefined;
  if (shown) live.shown = shown.match(ARROW) ? withNewArrows(shown, table) : shownFor(group, shown);
}

function withNewArrows(shown: string, table: readonly Original[]): string {
  const labels = (shown.match(ARROW) ?? []).map((arrow) => {
    const owner = table.find((binding) => firstLabel(binding) === arrow);
    return owner ? firstLabel(owner.live) : arrow;
  });
  return shown.includes(" ") ? labels.join(" ") : together(labels);
}

function shownFor(group: readonly Original[], shown: string): string {
  if (group.every((binding) => firstLabel(binding) === firstLabel(binding.live))) return shown;
  return together(group.slice(0, MOST_SHOWN).map(({ live }) => firstLabel(live)));
}

function together(labels: readonly string[]): string {
  return labels.join(labels.every((label) => label.length === 1) ? "" : " ");
}

function firstLabel({ keys }: Binding): string {
  return keyLabel(keys[0] ?? "");
}
