/** What a game under the ground says on being resumed. */
import type { Line } from "../../core/spans.ts";
import type { MineView } from "../../game/mines/view.ts";
import type { VaultView } from "../../game/vault/view.ts";
import { say } from "./say.ts";
import { levelWords } from "./vault-ground.ts";

export function describeReturnToMine({ mine, path }: MineView): Line {
  return say`Welcome back to ${mine.name}, floor ${path.length + 1}.`;
}

export function describeReturnToVault(view: VaultView): Line {
  return say`Welcome back to ${view.title}, ${levelWords(view)}.`;
}
