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
  /** Its list of keys in each table, with what that held at first. */
  lists: Map<readonly string[], readonly string[]>;
  /** Where it works. */
  screens: Set<KeyScreen>;
}

type Naming = Pick<KeyAction, "section" | "name" | "heading" | "help">;

/** The shared actions first, then each screen's own. */
export const KEY_ACTIONS: readonly KeyAction[] = gather();

export function actionCalled(id: string): KeyAction | undefined {
  return KEY_ACTIONS.find((action) => action.id === id);
}

function gather(): KeyAction[] {
  const byId = new Map<string, KeyAction>();
  const byList = new Map<readonly string[], KeyAction>();
  for (const { section, name, help } of SHARED) {
    actionFor(byId, { section, name, help, heading: SHARED_SECTIONS[section] });
  }
  for (const screen of KEY_SCREENS) {
    for (const [name, binding] of Object.entries(screen.keys)) {
      const action = byList.get(binding.keys) ?? actionFor(byId, naming(screen, name, binding));
      byList.set(binding.keys, action);
      enrol(action, screen, binding);
    }
  }
  return [...byId.values()].filter((action) => action.lists.size > 0);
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
  const blank = { defaults: [], kept: [], lists: new Map(), screens: new Set<KeyScreen>() };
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

function enrol(action: KeyAction, screen: KeyScreen, { keys }: Binding): void {
  action.lists.set(keys, [...keys]);
  action.defaults = [...new Set([...action.defaults, ...keys])];
  action.kept = action.defaults.filter(
    (key) => action.isFixed || key === "esc" || KEPT[action.id]?.includes(key),
  );
  action.screens.add(screen);
  for (const other of KEY_SCREENS) {
    if (screen.keys === EVERYWHERE || other.besides === screen.keys) action.screens.add(other);
  }
}
