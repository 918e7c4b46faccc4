import { TRAITS } from "../../../content/vault/calls.ts";
import { namesOf } from "../../../core/tables.ts";
import type { Mind, Wiring } from "../wiring.ts";

const idle: Mind = () => {};

export const MIND_RULES: Wiring["minds"] = {
  human: idle,
  normal: idle,
  itemuser: idle,
  spellcaster: idle,
};

export const TRAIT_RULES = Object.fromEntries(
  namesOf(TRAITS).map((name) => [name, {}]),
) as Wiring["traits"];
