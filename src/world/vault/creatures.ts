import { rolled } from "../../content/vault/rolls.ts";
import type { Dice } from "../../core/dice.ts";
import type { Point } from "../../core/geometry.ts";
import type { CreatureKind, Pack } from "../pack/types.ts";
import type { Creature } from "./types.ts";

/** Asleep and empty-handed, as strong as it is at that depth. */
export function makeCreature(
  _pack: Pack,
  kind: CreatureKind,
  _depth: number,
  at: Point,
  dice: Dice,
): Creature {
  const health = Math.max(1, rolled(dice, kind.health));
  return {
    id: 0,
    kind: kind.name,
    x: at.x,
    y: at.y,
    level: kind.level,
    health,
    fullHealth: health,
    accuracy: rolled(dice, kind.accuracy),
    evasion: rolled(dice, kind.evasion),
    armour: rolled(dice, kind.armour),
    speed: rolled(dice, kind.speed),
    xp: kind.xp,
    isAwake: false,
    marks: kind.traits.some(({ name }) => name === "invisible") ? ["invisible"] : [],
    disguise: null,
    carried: [],
    goal: null,
    grip: 0,
  };
}
