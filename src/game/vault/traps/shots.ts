/** Traps that shoot. They keep pace with the hero's level, and armour turns them like any blow. */
import { withArticle } from "../../../core/words.ts";
import { itemKind } from "../../../world/pack/kinds.ts";
import type { TrapKind } from "../../../world/pack/types.ts";
import { plainItem } from "../../../world/vault/items.ts";
import type { Trap } from "../../../world/vault/types.ts";
import { blowAtHero } from "../combat/blows.ts";
import { heroSaves } from "../combat/saves.ts";
import { hurtHero } from "../hero/health.ts";
import { sapStrength } from "../hero/strength.ts";
import { dropNear } from "../inventory/floor.ts";
import type { Turn } from "../turn.ts";
import type { Spring } from "../wiring.ts";
import { tellSprung } from "./sprung.ts";

/** Added to the hero's level to give the trap's. */
const ARROW_LEVEL = -1;
const DART_LEVEL = 1;
const TO_HIT = 1;
const DART_SAPS = 1;

export const arrow: Spring = (turn, trap, kind) => {
  if (shoot(turn, trap, kind, ARROW_LEVEL) || kind.item === null) return;
  dropNear(turn, trap, plainItem(itemKind(turn.pack, kind.item), turn.dice));
};

export const dart: Spring = (turn, trap, kind) => {
  if (shoot(turn, trap, kind, DART_LEVEL) && !heroSaves(turn, "poison"))
    sapStrength(turn, DART_SAPS);
};

/** Whether it hit. */
function shoot(turn: Turn, trap: Trap, kind: TrapKind, levelsAbove: number): boolean {
  const level = turn.hero.level + levelsAbove;
  const blow = blowAtHero(turn, { level, bonus: TO_HIT }, kind.does.amount);
  tellSprung(turn, trap, kind, { blow });
  if (blow.damage) hurtHero(turn, blow.damage.total, withArticle(kind.name));
  return blow.damage !== null;
}
