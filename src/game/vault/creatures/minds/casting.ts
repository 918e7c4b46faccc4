/** Creatures that cast the pack's spells, and pay for them as the hero does. */
import { creatureKind, spellOf } from "../../../../world/pack/kinds.ts";
import type { Creature } from "../../../../world/vault/types.ts";
import { makeNoise } from "../../hearing.ts";
import { hasMark } from "../../roster.ts";
import type { Turn } from "../../turn.ts";
import { watched } from "../senses.ts";
import { mostWanted, work } from "./choosing.ts";

export function castSpell(turn: Turn, creature: Creature): boolean {
  if (hasMark(creature, "cancelled")) return false;
  const affordable = creatureKind(turn.pack, creature.kind)
    .spells.map((name) => spellOf(turn.pack, name))
    .filter(({ cost }) => cost <= creature.magic);
  const spell = mostWanted(turn, creature, affordable);
  if (!spell) return false;
  creature.magic -= spell.cost;
  const seen = watched(turn, creature);
  if (seen) turn.tell({ type: "creatureCast", who: seen, spell: spell.name });
  else makeNoise(turn, creature, "magic");
  work(turn, creature, spell.effects);
  return true;
}
