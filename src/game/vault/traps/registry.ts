import { TRAPS } from "../../../content/vault/calls.ts";
import { namesOf } from "../../../core/tables.ts";
import type { Spring, Wiring } from "../wiring.ts";

const inert: Spring = () => {};

export const TRAP_RULES = Object.fromEntries(
  namesOf(TRAPS).map((name) => [name, inert]),
) as Wiring["traps"];
