import type { Roll } from "../../../content/vault/rolls.ts";
import type { Point } from "../../../core/geometry.ts";
import type { Creature } from "../../../world/vault/types.ts";
import type { Turn } from "../turn.ts";

export interface Bolt {
  /** Null for the hero. */
  by: Creature | null;
  /** One of `EIGHT_WAYS`. */
  aim: Point;
  damage: Roll;
  element: string;
}

export function fireBolt(_turn: Turn, _bolt: Bolt): void {}
