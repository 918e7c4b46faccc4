import type { Navigator } from "../../scene.ts";

export function openManual(navigator: Navigator): void {
  navigator.showManual();
}
