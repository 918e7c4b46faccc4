/** What is said of doors, lava and sounds, and of going from level to level. */
import { stoneAt } from "../../art/vault/stone.ts";
import type { Line } from "../../core/spans.ts";
import type { Noise } from "../../game/vault/state.ts";
import type { VaultView } from "../../game/vault/view.ts";
import { say } from "./say.ts";
import { directionName } from "./surroundings.ts";
import { dire, type EventOf, type Occasion, quiet, theItem, type Wordings } from "./vault-names.ts";

export const NOISE_WORDS: Record<Noise, string> = {
  steps: "footsteps",
  door: "a door",
  magic: "chanting",
};

/** "level 3", or where the screen names branches, "Warrens level 3". */
export function levelWords({ screen, branch, depth }: VaultView): string {
  return `${screen === "panels" ? `${branch} ` : ""}level ${depth}`;
}

function arrived(
  { how, depth, isNew, branch }: EventOf<"arrived">,
  { pick, view }: Occasion,
): Line {
  if (how === "portal") return say`The arch swallows you, and you are in the ${view.branch}.`;
  const verb = { down: pick("go down to", "descend to"), up: "climb to", fell: "land on" }[how];
  if (branch) return say`You ${verb} the ${branch}${depth > 1 ? `, level ${depth}` : ""}.`;
  const { name } = stoneAt(depth);
  const isNewStone = view.screen === "statusLine" && isNew && name !== stoneAt(depth - 1).name;
  return say`You ${verb} level ${depth}.${isNewStone ? ` The walls are ${name.toLowerCase()}.` : ""}`;
}

export const GROUND_WORDS = {
  arrived,
  doorOpened: ({ isYours }) => quiet(isYours ? "You open the door." : "A door swings open."),
  doorClosed: ({ isYours }) => quiet(isYours ? "You close the door." : "A door swings shut."),
  heard: ({ noise, direction }) =>
    quiet(`You hear ${NOISE_WORDS[noise]} to the ${directionName(direction)}.`),
  scorched: () => dire("The lava burns you!"),
  burnt: ({ item }) => say`${theItem(item)} flares up in the lava, and is gone.`,
} satisfies Partial<Wordings>;
