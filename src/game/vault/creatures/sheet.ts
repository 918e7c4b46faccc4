/** Creatures, as the view has them. */

import { creatureKind } from "../../../world/pack/kinds.ts";
import type { Creature } from "../../../world/vault/types.ts";
import { handAttack } from "../combat/attacks.ts";
import { creatureDefence, heroDefence, knownOdds, plainAttack } from "../combat/blows.ts";
import { has } from "../hero/conditions.ts";
import { creatureSpeed } from "../pace.ts";
import { canSee, who } from "../sight.ts";
import type { Game } from "../state.ts";
import type { CreatureFacts, CreatureView } from "../view.ts";
import { attacksOf } from "./minds/gear.ts";

export function creatureView(game: Game, creature: Creature): CreatureView | null {
  const seen = who(game, creature);
  if (!seen) return null;
  const facts = has(game, "hallucinating") ? null : factsOf(game, creature);
  return { ...seen, isSensed: !canSee(game, creature), facts };
}

function factsOf(game: Game, creature: Creature): CreatureFacts {
  const { level, health, fullHealth, accuracy, evasion, armour, isAwake } = creature;
  const { description, mind, isFoe, traits } = creatureKind(game.pack, creature.kind);
  const attacks = attacksOf(game, creature);
  const [first] = attacks;
  return {
    description,
    level,
    health,
    fullHealth,
    mind,
    isFoe,
    accuracy,
    evasion,
    speed: creatureSpeed(game, creature),
    armour,
    attacks: attacks.map((attack) => ({ ...attack })),
    traits: traits.map(({ name }) => name),
    marks: [...creature.marks],
    isAwake,
    yourOdds: knownOdds(game, handAttack(game), creatureDefence(game, creature)),
    itsOdds: first
      ? knownOdds(game, plainAttack(game, level, creature.accuracy, first), heroDefence(game))
      : 0,
  };
}
