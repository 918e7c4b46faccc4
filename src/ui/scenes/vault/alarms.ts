import type { VaultEvent } from "../../../game/vault/events.ts";
import { hasNewcomer } from "../../../game/vault/trips/walking.ts";
import type { VaultView } from "../../../game/vault/view.ts";

const ALARMS: readonly VaultEvent["type"][] = [
  "hurt",
  "woke",
  "killed",
  "found",
  "arrived",
  "teleported",
  "trapSprung",
  "hungerChanged",
  "conditionBegan",
  "stole",
  "rusted",
  "angered",
  "shot",
  "absorbed",
];

/** Whether a held key should stop. */
export function isAlarming(
  events: readonly VaultEvent[],
  before: VaultView,
  view: VaultView,
): boolean {
  return hasNewcomer(before, view) || events.some(({ type }) => ALARMS.includes(type));
}
