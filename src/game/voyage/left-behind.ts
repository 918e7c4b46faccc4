/** Keepsakes that you fell with. */
import type { Stack } from "../../world/gear/item.ts";
import type { Crawl } from "../crawl/state.ts";
import { keepsakeIn } from "../items/keepsakes.ts";
import { addFinds } from "../items/piles.ts";
import type { Voyage } from "./voyage.ts";

/** Leaves the keepsakes among what you have lost lying where you are, and returns them. */
export function dropKeepsakes(crawl: Crawl, lost: readonly Stack[]): Stack[] {
  const keepsakes = lost.filter(({ item }) => item.category === "keepsake");
  addFinds(crawl, crawl.player, keepsakes);
  return keepsakes;
}

/** Whether a keepsake lies in a wreck or a ruin that is still kept as you left it. */
export function isLeftBehind({ wrecks, ruins }: Voyage, tag: string): boolean {
  return [...wrecks, ...ruins.entered]
    .flatMap(({ remains }) => remains?.piles ?? [])
    .some(({ stacks }) => keepsakeIn(stacks, tag));
}
