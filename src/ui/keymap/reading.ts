/** The `[keys]` of config.toml. */
import { likeliest, quoted } from "../../core/guesses.ts";
import {
  type Entry,
  type Fault,
  KEYS_TABLE,
  misplacement,
  nameOf,
} from "../../store/settings/reading.ts";
import { folded, isSamePath } from "../../store/settings/spelling.ts";
import { tomlOf } from "../../store/settings/toml/edit.ts";
import { KEY_ACTIONS, type KeyAction } from "./actions.ts";
import { keyCalled, likeliestKey } from "./key-names.ts";
import { isLostToTyping, Keymap, MOST_KEYS } from "./keymap.ts";
import { describeClash, describeTyping } from "./words.ts";

/** Only so much of a mistaken name is compared with the right ones, which takes time. */
const LONGEST_GUESSED = 40;

export function pathOf({ section, name }: KeyAction): string[] {
  return [KEYS_TABLE, section, name];
}

/** Entries are judged together, so two can swap keys. Of two that clash, the later is bad. */
export function readKeys(
  entries: readonly Entry[],
  actions = KEY_ACTIONS,
): { keymap: Keymap; faults: Fault[] } {
  const chosen = new Map<KeyAction, readonly string[]>();
  const sources = new Map<KeyAction, Entry>();
  const faults: Fault[] = [];
  for (const entry of entries) {
    const action = actions.find((each) => !each.isFixed && isSamePath(pathOf(each), entry.path));
    const keys = action ? keysIn(entry, action) : (misplacement(entry) ?? unknownAction(entry));
    if (typeof keys === "string") faults.push({ ...entry, message: keys });
    else if (action) {
      chosen.set(action, keys);
      sources.set(action, entry);
    }
  }
  for (;;) {
    const keymap = new Keymap(chosen, actions);
    const found = lastClash(keymap, sources);
    if (!found) return { keymap, faults };
    faults.push(found.fault);
    chosen.delete(found.action);
    sources.delete(found.action);
  }
}

export function judgeKeys(entries: readonly Entry[]): Fault[] {
  return readKeys(entries).faults;
}

function lastClash(keymap: Keymap, sources: ReadonlyMap<KeyAction, Entry>) {
  for (const [action, entry] of [...sources].reverse()) {
    const [clash] = keymap.clashesOf(action);
    if (!clash) continue;
    const line = sources.get(clash.other)?.line;
    const cure = line ? `Change this, or line ${line}.` : `Give ${clash.other.id} another key.`;
    return { action, fault: { ...entry, message: `${describeClash(clash)} ${cure}` } };
  }
  return undefined;
}

/** The keys, or what is wrong with them. */
function keysIn({ value, text }: Entry, action: KeyAction): string[] | string {
  const written = [value].flat().map((key) => (typeof key === "number" ? String(key) : key));
  if (!written.every((key) => typeof key === "string")) {
    const guess = text.split(/["'“”[\],\s]+/).flatMap((word) => keyCalled(word) ?? []);
    const advice = guess.length > 0 ? ` Did you mean ${action.name} = ${tomlOf(guess)}?` : "";
    return `${action.name} takes a key in quotes, or a list of them.${advice}`;
  }
  if (written.length === 0 || written.length > MOST_KEYS)
    return `${action.name} takes from 1 to ${MOST_KEYS} keys.`;
  const stranger = written.find((key) => !keyCalled(key));
  if (stranger !== undefined) return unknownKey(stranger);
  const keys = written.flatMap((key) => keyCalled(key) ?? []);
  const lost = keys.find((key) => isLostToTyping(action, key));
  return lost ? describeTyping(lost) : keys;
}

function unknownKey(written: string): string {
  const meant = likeliestKey(written.slice(0, LONGEST_GUESSED));
  const advice = meant
    ? `Did you mean "${meant}"?`
    : `Keys are written like "f", "F", "ctrl+f" and "pageup".`;
  return `There is no key ${quoted(written)}. ${advice}`;
}

function unknownAction(entry: Entry): string {
  const section = entry.path.slice(1, -1).join(".").slice(0, LONGEST_GUESSED);
  const actions = KEY_ACTIONS.filter((action) => !action.isFixed);
  const isHere = (action: KeyAction) =>
    folded(action.section) === folded(section) ||
    [...action.screens].some(({ name }) => folded(name) === folded(section));
  const here = actions.filter(isHere);
  const named = actions.filter((action) => folded(action.name) === folded(nameOf(entry)));
  const likeSection = likeliest(
    section,
    named.map((action) => action.section),
  );
  const likeName = likeliest(
    nameOf(entry),
    (here.length > 0 ? here : actions).map((action) => action.name),
  );
  const meant =
    named.find(isHere) ??
    named.find((action) => action.section === likeSection) ??
    [...named, ...here, ...actions].find((action) => named.length > 0 || action.name === likeName);
  const advice = meant
    ? `Did you mean ${meant.name}, under [${KEYS_TABLE}.${meant.section}]?`
    : "The settings screen shows each action's name.";
  return `There is no action ${quoted(entry.path.slice(1).join("."))}. ${advice}`;
}
