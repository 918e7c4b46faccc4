/** One thing that a scene can be asked to do. */
export interface Binding {
  /**
   * Key names, as `terminal/events.ts` gives them. The first is the one that hints show. Rebinding
   * rewrites this list in place, so that every copy of the binding follows: read it when needed.
   */
  keys: readonly string[];
  /** One line for `?` and the key reference. Actions with the same line are listed together. */
  help: string;
  /** A word or two for the line of keys at the foot of the screen. Without it, it isn't there. */
  hint?: string;
  /** Its hint is shown only if there is room to spare for it. */
  isSpare?: boolean;
  /** What its hint calls the key, where the first key's name isn't enough: "←↑↓→". */
  shown?: string;
  /** What `?` calls the keys of all the actions with this help, where there are too many to name. */
  listed?: readonly string[];
}

/** Everything that a scene does, by name. Dispatch, hints, `?` and the docs all read this. */
export type KeyTable<Action extends string = string> = Readonly<Record<Action, Binding>>;

/** A key table as the player knows it. */
export interface KeyScreen {
  /** Its section of config.toml: `wreck` is `[keys.wreck]`. */
  name: string;
  title: string;
  keys: KeyTable;
  /** What config.toml calls an action, where that isn't its own name in kebab case. */
  names?: Readonly<Record<string, string>>;
  /** Other tables that work at the same time. */
  besides?: readonly KeyTable[];
  /** Whether a text field is open, and takes every key that types. */
  isTyping?: boolean;
}

const KEY_LABELS: Readonly<Record<string, string>> = { up: "↑", down: "↓", left: "←", right: "→" };

/** The name of the key that each arrow stands for. */
export const ARROW_KEYS: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(KEY_LABELS).map(([key, arrow]) => [arrow, key]),
);

export function actionFor<Action extends string>(
  table: KeyTable<Action>,
  key: string,
): Action | undefined {
  return (Object.keys(table) as Action[]).find((action) => table[action].keys.includes(key));
}

/** A key's name as the player reads it. */
export function keyLabel(key: string): string {
  return key.replace(/(?<=^|\+)(up|down|left|right)$/, (arrow) => KEY_LABELS[arrow] ?? arrow);
}

/** The key to name when telling the player how to do something. */
export function firstKey(binding: Binding): string {
  return binding.shown ?? keyLabel(binding.keys[0] ?? "");
}

/** One line of a list of keys. */
export interface KeyRow {
  keys: string[];
  help: string;
}

/** A table as `?` and the docs list it. */
export function keyRows(table: KeyTable): KeyRow[] {
  const groups = Map.groupBy(Object.values(table), (binding) => binding.help);
  return Array.from(groups, ([help, bindings]) => {
    const listing = bindings.find((binding) => binding.listed)?.listed;
    return { help, keys: listing ? [...listing] : interleaved(bindings).map(keyLabel) };
  });
}

/** Every binding's first key, then every second: "↑ ↓ k j". */
function interleaved(bindings: readonly Binding[]): string[] {
  const most = Math.max(...bindings.map((binding) => binding.keys.length));
  const ranks = Array.from({ length: most }, (_, rank) => rank);
  return ranks.flatMap((rank) => bindings.flatMap((binding) => binding.keys[rank] ?? []));
}
