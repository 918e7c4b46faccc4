import { pointOf } from "../../../core/geometry.ts";
import type { TrapKind } from "../../../world/pack/types.ts";
import type { Trap } from "../../../world/vault/types.ts";
import type { Turn } from "../turn.ts";
import type { TrapEvent } from "./events.ts";

export function tellSprung(
  turn: Turn,
  trap: Trap,
  { does, name }: TrapKind,
  { blow = null, saying = null }: Partial<Pick<TrapEvent, "blow" | "saying">> = {},
): void {
  turn.tell({ type: "trapSprung", does: does.name, name, at: pointOf(trap), blow, saying });
}
