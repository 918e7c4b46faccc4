/** What each key that uses an item asks for. */
import type { ItemClass } from "../../../content/vault/rules.ts";
import { isNameIn, namesOf, tableOf } from "../../../core/tables.ts";
import type { CarriedView, VaultView } from "../../../game/vault/view.ts";

interface Use {
  verb: string;
  fits(item: CarriedView): boolean;
  /** What is said if nothing does. */
  lack: string;
}

const spare =
  (...classes: ItemClass[]) =>
  (item: CarriedView) =>
    item.slot === null && classes.includes(item.class);

// biome-ignore format: a use to a line
const USES = tableOf<Use>()({
  quaff: { verb: "Quaff", fits: spare("potion"), lack: "You have nothing to drink." },
  read: { verb: "Read", fits: spare("scroll"), lack: "You have nothing to read." },
  eat: { verb: "Eat", fits: spare("food"), lack: "You have nothing to eat." },
  zap: { verb: "Zap", fits: (item) => item.class === "stick", lack: "You have no wand or staff." },
  wear: { verb: "Wear", fits: spare("armour"), lack: "You have no armour to put on." },
  putOn: { verb: "Put on", fits: spare("ring"), lack: "You have no ring to put on." },
  wield: { verb: "Wield", fits: spare("weapon", "stick"), lack: "You have nothing else to wield." },
  throw: { verb: "Throw", fits: spare("weapon", "projectile"), lack: "You have nothing to throw." },
  takeOff: { verb: "Take off", fits: ({ slot }) => slot === "armour", lack: "You wear no armour." },
  removeRing: { verb: "Remove", fits: ({ slot }) => slot === "left" || slot === "right", lack: "You wear no ring." },
  call: { verb: "Call", fits: ({ kind }) => kind === null, lack: "You know all that you carry." },
  reassign: { verb: "Reassign", fits: () => true, lack: "Your pack is empty." },
  drop: { verb: "Drop", fits: () => true, lack: "You have nothing to drop." },
});

export type UseAction = keyof typeof USES;

/** Anything at all may be used so, if you insist. */
const OPEN_TO_ALL: readonly UseAction[] = ["throw", "wield"];

export function isUseAction(action: string): action is UseAction {
  return isNameIn(USES, action);
}

/** Firing is done again and again by habit, so it never goes on from the missiles to your gear. */
const FIRING: Use = {
  verb: "Fire",
  fits: spare("projectile"),
  lack: "You have nothing to fire.",
};

export function useOf({ keys }: VaultView, action: UseAction): Use {
  return action === "throw" && keys === "downfall" ? FIRING : USES[action];
}

export function hasUseFor(view: VaultView, action: UseAction): boolean {
  return view.inventory.some(useOf(view, action).fits);
}

/** What is listed when asking for something to use, and all that a letter may choose. */
export function candidatesFor(
  view: VaultView,
  action: UseAction,
): Record<"fitting" | "allowed", CarriedView[]> {
  const use = useOf(view, action);
  const fitting = view.inventory.filter(use.fits);
  const isOpen = use === FIRING ? fitting.length > 0 : OPEN_TO_ALL.includes(action);
  const allowed = isOpen ? view.inventory : fitting;
  return { fitting: fitting.length > 0 ? fitting : allowed, allowed };
}

/** All that can be done with an item, whichever keys there are for it. */
export function usesFor(item: CarriedView): UseAction[] {
  return namesOf(USES).filter((action) => USES[action].fits(item));
}
