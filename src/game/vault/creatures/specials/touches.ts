/** Hits that do more than wound. */
import { rolled } from "../../../../content/vault/rolls.ts";
import type { Creature } from "../../../../world/vault/types.ts";
import { heroSaves } from "../../combat/saves.ts";
import { addCondition } from "../../hero/conditions.ts";
import { loseLevel } from "../../hero/experience.ts";
import { changeFullHealth, killHero } from "../../hero/health.ts";
import { sapStrength } from "../../hero/strength.ts";
import { hasPower } from "../../inventory/powers.ts";
import { rustArmour } from "../../inventory/rust.ts";
import { killerName } from "../../roster.ts";
import { who } from "../../sight.ts";
import type { Turn } from "../../turn.ts";
import type { Trait } from "../../wiring.ts";
import type { Affliction } from "../events.ts";

/** To owe more turns than this to the cold is death. */
const MOST_FROZEN_TURNS = 50;

export const rusts: Trait = {
  hits: (turn) => rustArmour(turn),
};

export const freezes: Trait = {
  hits(turn, creature, { amount }) {
    afflict(turn, creature, "freezes");
    addCondition(turn, "frozen", rolled(turn.dice, amount));
    if ((turn.hero.conditions.frozen ?? 0) > MOST_FROZEN_TURNS) killHero(turn, "hypothermia");
  },
};

export const sapsStrength: Trait = {
  hits(turn, creature, { amount }) {
    if (heroSaves(turn, "poison")) return;
    const isResisted = hasPower(turn, "sustainStrength");
    afflict(turn, creature, "sapsStrength", isResisted);
    if (!isResisted) sapStrength(turn, rolled(turn.dice, amount));
  },
};

export const drainsLevel: Trait = {
  hits(turn, creature, { amount, chance }) {
    if (!turn.dice.chance(chance)) return;
    afflict(turn, creature, "drainsLevel");
    if (turn.hero.xp === 0) {
      killHero(turn, killerName(turn, creature));
      return;
    }
    loseLevel(turn);
    changeFullHealth(turn, -rolled(turn.dice, amount), killerName(turn, creature));
  },
};

export const drainsHealth: Trait = {
  hits(turn, creature, { amount, chance }) {
    if (!turn.dice.chance(chance)) return;
    afflict(turn, creature, "drainsHealth");
    changeFullHealth(turn, -rolled(turn.dice, amount), killerName(turn, creature));
  },
};

function afflict(turn: Turn, creature: Creature, by: Affliction, isResisted = false): void {
  turn.tell({ type: "afflicted", who: who(turn, creature), by, isResisted });
}
