/** What each kind of trap does to the hero who steps on it. */
import { rolled } from "../../../content/vault/rolls.ts";
import { addCondition } from "../hero/conditions.ts";
import { rustArmour } from "../inventory/rust.ts";
import { changeLevel, placeBelow, teleportHero } from "../transport.ts";
import type { Wiring } from "../wiring.ts";
import { arrow, dart } from "./shots.ts";
import { tellSprung } from "./sprung.ts";

export const TRAP_RULES: Wiring["traps"] = {
  arrow,
  dart,
  fall(turn, trap, kind) {
    const below = placeBelow(turn);
    if (!below) return;
    tellSprung(turn, trap, kind);
    changeLevel(turn, below, "fell");
  },
  gas(turn, trap, kind) {
    tellSprung(turn, trap, kind);
    addCondition(turn, "asleep", rolled(turn.dice, kind.does.amount));
  },
  snare(turn, trap, kind) {
    tellSprung(turn, trap, kind);
    addCondition(turn, "snared", rolled(turn.dice, kind.does.amount));
  },
  teleport(turn, trap, kind) {
    tellSprung(turn, trap, kind);
    teleportHero(turn);
  },
  rust(turn, trap, kind) {
    tellSprung(turn, trap, kind);
    rustArmour(turn);
  },
  mystery(turn, trap, kind) {
    const saying = turn.dice.pickIfAny(kind.sayings) ?? null;
    tellSprung(turn, trap, kind, { saying });
  },
};
