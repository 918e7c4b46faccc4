/** Effects that fill the hero's health and magic. A spell that has nothing to do costs nothing. */
import { healHero } from "../hero/health.ts";
import { changeMagic } from "../hero/magic.ts";
import type { Hero } from "../state.ts";
import type { Turn } from "../turn.ts";
import type { Effect, Use } from "../wiring.ts";
import type { Feeling } from "./events.ts";
import { amountOf, effectOf, feel, type Magic } from "./magic.ts";

type Reserves = Pick<Hero, "health" | "magic" | "fullMagic">;

export const mend = unless(
  ({ health, fullHealth }) => (health >= fullHealth ? "whole" : undefined),
  (turn, use) => healHero(turn, amountOf(turn, use)),
);

export const restoreMagic = unless(brimming, (turn, use) => changeMagic(turn, amountOf(turn, use)));

export const convertHealth = unless(
  (hero) => brimming(hero) ?? (hero.health <= 1 ? "tooWeak" : undefined),
  convert,
);

/** How much of an amount can go from health to magic, the hero's or a creature's. */
export function convertible({ health, magic, fullMagic }: Reserves, amount: number): number {
  return Math.max(0, Math.min(amount, health - 1, fullMagic - magic));
}

/** This is a price and not a wound, so no shield spares it. */
function convert(turn: Turn, use: Use): void {
  const { hero } = turn;
  const amount = convertible(hero, amountOf(turn, use));
  if (amount === 0) return;
  hero.health -= amount;
  turn.tell({ type: "hurt", damage: amount, left: hero.health });
  changeMagic(turn, amount);
}

function brimming({ magic, fullMagic }: Hero): Feeling | undefined {
  return magic >= fullMagic ? "brimming" : undefined;
}

/** An item doesn't say why it did nothing, for that would give it away. */
function unless(hindrance: (hero: Hero) => Feeling | undefined, magic: Magic): Effect {
  return (turn, use) => {
    const feeling = hindrance(turn.hero);
    if (!feeling) return effectOf(magic)(turn, use);
    if (!use.item) feel(turn, feeling);
    return "failed";
  };
}
