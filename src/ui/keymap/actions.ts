/** Everything that can be rebound, gathered from the key tables before any is. */
import { kebab } from "../../store/settings/spelling.ts";
import { KEY_SCREENS } from "../key-tables.ts";
import type { Binding, KeyScreen } from "../keys.ts";
import { EVERYWHERE } from "../panels/keys-panel.ts";
import { FIXED, KEPT, SHARED, SHARED_SECTIONS } from "./ties.ts";

export interface KeyAction {
  /** `wreck.fire` is `fire` under `[keys.wreck]`. */
  id: string;
  section: string;
  name: string;
  /** Its section's title. */
  heading: string;
  help: string;
  defaults: string[];
  /** The defaults that it can't lose. */
  kept: string[];
  isFixed: boolean;
  seats: Seat[];
  /** Where it works. */
  screens: Set<KeyScreen>;
}

/** An action's place in one table, where its keys may differ from those that it has elsewhere. */
export interface Seat {
  action: KeyAction;
  /** The table's own list of keys, which rebinding rewrites. */
  list: readonly string[];
  /** What that held at first. */
  defaults: readonly string[];
  /** The table's screen, then any others that it works on. */
  screens: readonly [KeyScreen, ...KeyScreen[]];
}

type Naming = Pick<KeyAction, "section" | "name" | "heading" | "help">;

/** The shared actions first, then each screen's own. */
export const KEY_ACTIONS: readonly KeyAction[] = gather(KEY_SCREENS);

/** Tables that share a list of keys share an action. Each is left with a list of its own. */
export function gather(screens: readonly KeyScreen[]): KeyAction[] {
  const byId = new Map<string, KeyAction>();
  const byList = new Map<readonly string[], KeyAction>();
  for (const { section, name, help } of SHARED) {
    actionFor(byId, { section, name, help, heading: SHARED_SECTIONS[section] });
  }
  for (const screen of screens) {
    const others = screens.filter((other) => worksOn(screen, other));
    for (const [name, binding] of Object.entries(screen.keys)) {
      const action = byList.get(binding.keys) ?? actionFor(byId, naming(screen, name, binding));
      const list = byList.has(binding.keys) ? unshare(screen, name, binding) : binding.keys;
      byList.set(binding.keys, action);
      enrol({ action, list, defaults: [...list], screens: [screen, ...others] });
    }
  }
  return [...byId.values()].filter((action) => action.seats.length > 0);
}

function worksOn({ keys }: KeyScreen, other: KeyScreen): boolean {
  return keys === EVERYWHERE ? other.keys !== keys : other.besides?.includes(keys) === true;
}

function unshare(screen: KeyScreen, name: string, binding: Binding): readonly string[] {
  const keys = [...binding.keys];
  Object.assign(screen.keys, { [name]: { ...binding, keys } });
  return keys;
}

function naming(screen: KeyScreen, action: string, { keys, help }: Binding): Naming {
  const shared = SHARED.find(
    (each) => each.action === action && (!each.keys || each.keys.join() === keys.join()),
  );
  const name = screen.names?.[action] ?? kebab(action);
  return { section: screen.name, name, help, heading: screen.title, ...shared };
}

function actionFor(
  byId: Map<string, KeyAction>,
  { section, name, heading, help }: Naming,
): KeyAction {
  const id = `${section}.${name}`;
  const blank = { defaults: [], kept: [], seats: [], screens: new Set<KeyScreen>() };
  const action = byId.get(id) ?? {
    id,
    section,
    name,
    heading,
    help,
    isFixed: FIXED.includes(id),
    ...blank,
  };
  byId.set(id, action);
  return action;
}

function enrol(seat: Seat): void {
  const { action } = seat;
  action.seats.push(seat);
  action.defaults = [...new Set([...action.defaults, ...seat.defaults])];
  action.kept = action.defaults.filter(
    (key) => action.isFixed || key === "esc" || KEPT[action.id]?.includes(key),
  );
  for (const screen of seat.screens) action.screens.add(screen);
}
