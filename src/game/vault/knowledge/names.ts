import { itemKind } from "../../../world/pack/kinds.ts";
import type { Item } from "../../../world/vault/types.ts";
import type { Game } from "../state.ts";
import type { Discovery, Shown } from "../view.ts";

/** An item as the hero knows it. */
export function shown({ pack }: Game, item: Item): Shown {
  const kind = itemKind(pack, item.kind);
  return { name: kind.name, glyph: kind.glyph, colour: kind.colour, class: kind.class };
}

export function discoveriesOf(_game: Game): Discovery[] {
  return [];
}
