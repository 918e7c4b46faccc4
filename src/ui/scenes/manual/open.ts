import type { KeyScreen } from "../../keys.ts";
import type { Navigator } from "../../scene.ts";

let screens: readonly KeyScreen[] = [];

/** The manual lists the keys of the very screens that open it, so it is handed them from above. */
export function lendKeysToManual(all: readonly KeyScreen[]): void {
  screens = all;
}

/** The manual and its pages are loaded only when they are first wanted. */
export async function openManual(navigator: Navigator): Promise<void> {
  const { ManualScene } = await import("./scene.ts");
  navigator.push(new ManualScene(navigator, screens));
}
