/** Creatures that throw and fire what they carry. */
import type { Roll } from "../../../../content/vault/rolls.ts";
import { averageOf, raised } from "../../../../content/vault/rolls.ts";
import { itemKind } from "../../../../world/pack/kinds.ts";
import type { Creature, Item } from "../../../../world/vault/types.ts";
import { heroDefence, plainAttack, rollBlow } from "../../combat/blows.ts";
import { hurtHero } from "../../hero/health.ts";
import { dropNear } from "../../inventory/floor.ts";
import { shown } from "../../knowledge/names.ts";
import { killerName } from "../../roster.ts";
import { seenOf, who } from "../../sight.ts";
import type { Turn } from "../../turn.ts";
import { clearShot } from "../senses.ts";
import { gearIn, takeOne } from "./gear.ts";

/** On its other moves it closes in. */
const SHOT_CHANCE = 2 / 3;

interface Shot {
  stack: Item;
  damage: Roll;
  isFired: boolean;
}

export function shoot(turn: Turn, creature: Creature): boolean {
  const [shot] = shotsOf(turn, creature).sort((a, b) => averageOf(b.damage) - averageOf(a.damage));
  const line = shot && clearShot(turn, creature);
  if (!shot || !line || line.length === 1 || !turn.dice.chance(SHOT_CHANCE)) return false;
  const missile = takeOne(creature, shot.stack);
  const attack = plainAttack(turn, creature.level, creature.accuracy + missile.plus, shot.damage);
  const blow = rollBlow(turn, attack, heroDefence(turn));
  turn.hero.quiet = 0;
  turn.tell({
    type: "shot",
    who: who(turn, creature),
    item: shown(turn, missile),
    path: seenOf(turn, line),
    isFired: shot.isFired,
    blow,
  });
  if (blow.damage) hurtHero(turn, blow.damage.total, killerName(turn, creature));
  const isBroken = blow.damage && turn.dice.chance(itemKind(turn.pack, missile.kind).breaks);
  if (!isBroken) dropNear(turn, turn.hero, missile);
  return true;
}

function shotsOf({ pack }: Turn, creature: Creature): Shot[] {
  const weapon = gearIn(creature, "wielded");
  return creature.carried.flatMap((stack) => {
    const { class: itemClass, fired, thrown, flags } = itemKind(pack, stack.kind);
    const launcher = fired && weapon?.kind === fired.from ? weapon : undefined;
    if (itemClass !== "projectile" || (!launcher && flags.includes("needsLauncher"))) return [];
    const dice = fired && launcher ? fired.damage : thrown;
    const damage = raised(dice, stack.damagePlus + (launcher?.damagePlus ?? 0));
    return { stack, damage, isFired: launcher !== undefined };
  });
}
