/** The score, by either of its rules. */
import { sumOf } from "../../../core/numbers.ts";
import { itemKind } from "../../../world/pack/kinds.ts";
import type { ItemKind } from "../../../world/pack/types.ts";
import type { Item } from "../../../world/vault/types.ts";
import { knowsKind } from "../knowledge/learning.ts";
import { shown } from "../knowledge/names.ts";
import type { Game } from "../state.ts";
import { deepestIn } from "../transport.ts";
import type { Worth } from "../view.ts";

/** A weapon's plus is worth this many of the weapon. */
const WEAPONS_PER_PLUS = 3;
const PER_ARMOUR = 100;
const PER_ARMOUR_PLUS = 10;
const PER_CHARGE = 20;
const PER_RING_PLUS = 100;
const SPOILT_RING = 10;

export function scoreOf(game: Game): number {
  return sumOf(reckoningOf(game), ({ worth }) => worth);
}

export function reckoningOf(game: Game): Worth[] {
  return game.pack.rules.score === "deeds" ? deedsOf(game) : richesOf(game);
}

function deedsOf(game: Game): Worth[] {
  const { hero, ending } = game.state;
  const { depthScore, victoryScore } = game.pack.figures;
  const others = [
    { name: "gold", worth: hero.gold },
    { name: "victory", worth: ending?.type === "won" ? victoryScore : 0 },
  ];
  return [
    { name: "experience", worth: hero.xp },
    { name: "depth", worth: deepestIn(game) * depthScore },
    ...others.filter(({ worth }) => worth > 0),
  ];
}

/** Gold, less a share for dying, and with the worth of all that a winner carries. */
function richesOf(game: Game): Worth[] {
  const { hero, ending } = game.state;
  const gold = { name: "gold", worth: hero.gold };
  if (ending?.type === "won") {
    const known = withHindsight(game);
    const goods = hero.inventory.map((item) => ({
      name: shown(known, { ...item, isKnown: true }).name,
      worth: Math.max(0, Math.floor(worthOf(game, item))),
    }));
    return [gold, ...goods];
  }
  const tax = ending?.type === "died" ? Math.floor(hero.gold * game.pack.figures.deathTax) : 0;
  return tax > 0 ? [gold, { name: "death's share", worth: -tax }] : [gold];
}

/** The game as it would be if the hero knew every kind, and all that is carried. */
export function withHindsight({ state, pack }: Game): Game {
  const lore = Object.entries(state.knowledge);
  const knowledge = Object.fromEntries(lore.map(([id, kind]) => [id, { ...kind, isKnown: true }]));
  const inventory = state.hero.inventory.map((item) => ({ ...item, isKnown: true }));
  return { pack, state: { ...state, knowledge, hero: { ...state.hero, inventory } } };
}

function worthOf(game: Game, item: Item): number {
  const kind = itemKind(game.pack, item.kind);
  const halvedUnless = (isKnown: boolean, worth: number) => (isKnown ? worth : worth / 2);
  switch (kind.class) {
    case "weapon":
    case "projectile":
      return kind.worth * (WEAPONS_PER_PLUS * (item.plus + item.damagePlus) + item.count);
    case "armour":
      return kind.worth + PER_ARMOUR * (item.armour + item.plus - 1) + PER_ARMOUR_PLUS * item.plus;
    case "potion":
    case "scroll":
      return halvedUnless(knowsKind(game, item.kind), kind.worth * item.count);
    case "stick":
      return halvedUnless(item.isKnown, kind.worth + PER_CHARGE * item.charges);
    case "ring":
      return halvedUnless(item.isKnown, ringWorth(kind, item));
    default:
      return kind.worth * item.count;
  }
}

function ringWorth({ worth, pluses }: ItemKind, { plus }: Item): number {
  if (pluses.length === 0) return worth;
  return plus > 0 ? worth + PER_RING_PLUS * plus : SPOILT_RING;
}
