import type { KeyScreen } from "../../keys.ts";
import type { Navigator } from "../../scene.ts";
import { keyringOf } from "./keyring.ts";

let keyring = keyringOf([]);

/**
 * The manual lists the keys of the very screens that open it, so it is handed them from above. Call
 * this before any is rebound.
 */
export function lendKeysToManual(screens: readonly KeyScreen[]): void {
  keyring = keyringOf(screens);
}

/** The manual and its pages are loaded only when they are first wanted. */
export async function openManual(navigator: Navigator): Promise<void> {
  const { ManualScene } = await import("./scene.ts");
  navigator.push(new ManualScene(navigator, keyring));
}
