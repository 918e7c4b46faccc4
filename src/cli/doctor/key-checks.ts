/** Where the player's keys have met the game's own. */
import type { Config } from "../../store/settings/config.ts";
import { readKeys } from "../../ui/keymap/reading.ts";
import { describeDisplacement } from "../../ui/keymap/words.ts";
import { type Finding, finding } from "./finding.ts";

/** One for each clash that the settings screen lists. They are settled, so none is a problem. */
export function clashFindings({ keys }: Config): Finding[] {
  const { displacements } = readKeys(keys).keymap;
  return displacements.map((clash) => finding("key-clash", "ok", describeDisplacement(clash)));
}
