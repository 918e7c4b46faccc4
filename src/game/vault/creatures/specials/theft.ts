/** Thieves, who take something and are never seen again. */
import { dangerOf, isBoss } from "../../../../world/pack/kinds.ts";
import { goldItem, goldRoll, isMagic } from "../../../../world/vault/items.ts";
import type { Creature, Item } from "../../../../world/vault/types.ts";
import { heroSaves } from "../../combat/saves.ts";
import { takeOut } from "../../inventory/carrying.ts";
import { shown } from "../../knowledge/names.ts";
import { removeCreature } from "../../roster.ts";
import { who } from "../../sight.ts";
import { classOf } from "../../state.ts";
import { isDeepest } from "../../transport.ts";
import type { Turn } from "../../turn.ts";
import type { Trait } from "../../wiring.ts";

/** Heaps of gold in the haul of whoever the saving throw favours. */
const LUCKY_HEAPS = 5;

export const stealsGold: Trait = {
  hits(turn, creature) {
    const amount = Math.min(turn.hero.gold, haul(turn, !heroSaves(turn, "magic")));
    turn.hero.gold -= amount;
    makeOff(turn, creature, amount > 0 ? goldItem(turn.pack, amount, turn.dice) : undefined);
  },
  dies(turn, creature) {
    if (!isDeepest(turn)) return;
    const gold = goldItem(turn.pack, haul(turn, heroSaves(turn, "magic")), turn.dice);
    if (gold) creature.carried.push(gold);
  },
};

export const stealsItem: Trait = {
  /** Never the prize, whose loss would leave no way out. */
  hits(turn, creature) {
    const loose = turn.hero.inventory.filter(
      (item) => item.slot === null && isMagic(turn.pack, item) && classOf(turn, item) !== "prize",
    );
    if (loose.length > 0) makeOff(turn, creature, takeOut(turn, turn.dice.pick(loose), 1));
  },
};

function haul({ pack, floor, dice }: Turn, isLucky: boolean): number {
  let amount = 0;
  for (let heaps = isLucky ? LUCKY_HEAPS : 1; heaps > 0; heaps--) {
    amount += goldRoll(pack, dangerOf(pack, floor.place), dice);
  }
  return amount;
}

/** A boss stands its ground, and keeps what it took. */
function makeOff(turn: Turn, creature: Creature, item: Item | undefined): void {
  const thief = who(turn, creature);
  if (item) turn.tell({ type: "stole", who: thief, item: shown(turn, item) });
  if (isBoss(turn.pack, creature.kind)) {
    if (item) creature.carried.push(item);
    return;
  }
  turn.tell({ type: "vanished", who: thief });
  removeCreature(turn, creature);
}
