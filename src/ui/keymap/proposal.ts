/** What a change of keys would do to other actions, to be told before it is made. */
import type { KeyAction } from "./actions.ts";
import type { Displacement } from "./allotment.ts";
import type { Rebinding } from "./claims.ts";
import type { Clash, Keymap } from "./keymap.ts";
import { settled } from "./settle.ts";
import { describeClash, labelOf, spelt } from "./words.ts";

export interface Proposal {
  /** Undefined if it can't be done. */
  changes: Rebinding | undefined;
  /** Paragraphs that name what is in the way, and what would become of it. None if nothing is. */
  warning: string[];
}

export function proposalFor(
  keymap: Keymap,
  action: KeyAction,
  keys: readonly string[] | undefined,
): Proposal {
  const changes = settled(keymap, action, keys);
  const met = newIn(keymap.with(new Map([[action, keys]])), keymap);
  const clashes = met.map(
    ({ key, screen, winner, loser }): Clash => ({
      key,
      screen,
      other: loser === action ? winner : loser,
    }),
  );
  const named = [...Map.groupBy(clashes, ({ key, other }) => `${key} ${other.name}`).values()]
    .flatMap((same) => same.slice(0, 1).map(describeClash))
    .join(" ");
  if (!changes) return { changes, warning: [named, "Choose another key."] };
  return { changes, warning: met.length > 0 ? [named, outcomeOf(changes, keymap)] : [] };
}

function outcomeOf(changes: Rebinding, before: Keymap): string {
  const after = before.with(changes);
  const rebound = Array.from(
    changes.keys(),
    (action) => `${labelOf(action)} on ${spelt(after.keysOf(action))}`,
  );
  const displaced = Map.groupBy(
    newIn(after, before),
    ({ loser, left }) => `${labelOf(loser)} on ${spelt(left)}`,
  );
  const others = [...displaced]
    .filter(([outcome]) => !rebound.includes(outcome))
    .map(([outcome, places]) => outcome + whereOnly(places, after));
  return `Taking it leaves ${[...new Set([...rebound, ...others])].join("; ")}.`;
}

/** " (In a city, In a mine)", unless the action has those keys on every screen. */
function whereOnly(places: readonly Displacement[], after: Keymap): string {
  const isEverywhere = ({ loser, left }: Displacement) =>
    left.join("\n") === after.keysOf(loser).join("\n");
  if (places.every(isEverywhere)) return "";
  return ` (${[...new Set(places.map(({ screen }) => screen.title))].join(", ")})`;
}

function newIn(after: Keymap, before: Keymap): Displacement[] {
  const known = before.displacements;
  return after.displacements.filter(
    ({ key, screen, loser }) =>
      !known.some((old) => old.key === key && old.screen === screen && old.loser === loser),
  );
}
