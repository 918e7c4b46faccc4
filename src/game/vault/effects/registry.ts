import { EFFECTS, POWERS } from "../../../content/vault/calls.ts";
import { namesOf } from "../../../core/tables.ts";
import type { Effect, Wiring } from "../wiring.ts";

const nothing: Effect = () => "unnoticed";

export const EFFECT_RULES = Object.fromEntries(
  namesOf(EFFECTS).map((name) => [name, nothing]),
) as Wiring["effects"];

export const POWER_RULES = Object.fromEntries(
  namesOf(POWERS).map((name) => [name, {}]),
) as Wiring["powers"];
