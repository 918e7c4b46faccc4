/** The vault engine, put together. */
import { finished, Gradual, type Steps } from "../../core/gradual.ts";
import { loadingPack } from "../../world/pack/read.ts";
import type { PackText } from "../../world/pack/text.ts";
import type { Pack } from "../../world/pack/types.ts";
import { levelOf } from "../../world/vault/level.ts";
import type { TurnGame } from "../turns/turn-game.ts";
import type { VaultCommand } from "./commands.ts";
import { MIND_RULES, TRAIT_RULES } from "./creatures/registry.ts";
import { EFFECT_RULES, POWER_RULES } from "./effects/registry.ts";
import type { VaultEvent } from "./events.ts";
import { begin, play, resultOf } from "./play.ts";
import type { VaultSetup, VaultState } from "./state.ts";
import { TRAP_RULES } from "./traps/registry.ts";
import type { VaultView } from "./view.ts";
import { viewOf } from "./viewing.ts";
import type { Wiring } from "./wiring.ts";

export interface VaultParts {
  setup: VaultSetup;
  state: VaultState;
  command: VaultCommand;
  event: VaultEvent;
  view: VaultView;
}

const PACKS_KEPT = 4;
const byWording = new Gradual<Pack>(PACKS_KEPT);
const byIdentity = new WeakMap<PackText, Pack>();

/** A text is read once, however many copies of it there are. Throws if it has faults. */
export function packOf(text: PackText): Pack {
  const pack = byIdentity.get(text) ?? finished(preparePack(text));
  byIdentity.set(text, pack);
  return pack;
}

/** The same, as work ahead. */
export function preparePack(text: PackText): Steps<Pack> {
  return byWording.prepare(JSON.stringify(text), () => loadingPack(text));
}

export const WIRING: Wiring = {
  packOf,
  levelOf,
  effects: EFFECT_RULES,
  powers: POWER_RULES,
  traits: TRAIT_RULES,
  minds: MIND_RULES,
  traps: TRAP_RULES,
};

export function vaultWiredBy(wiring: Wiring): TurnGame<VaultParts> {
  const gameOf = (state: VaultState) => ({ state, pack: wiring.packOf(state.pack) });
  return {
    name: "vault",
    rules: 1,
    begin: (setup) => begin(setup, wiring),
    play: (state, command) => play(state, command, wiring),
    viewOf: (state) => viewOf(gameOf(state)),
    resultOf: (state) => resultOf(gameOf(state)),
  };
}

export const VAULT: TurnGame<VaultParts> = vaultWiredBy(WIRING);
