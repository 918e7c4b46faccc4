import type { Navigator } from "../../scene.ts";

export function openManual(_navigator: Navigator): void {}
