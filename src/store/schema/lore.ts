import * as v from "valibot";
import { DAMAGE, REACTIONS } from "../../content/damage.ts";
import { MONSTERS } from "../../content/monsters.ts";
import { namesOf } from "../../core/tables.ts";
import type { Lore, MonsterLore } from "../../game/crawl/lore.ts";
import { objectOf, type Schema, TALLY } from "./parts.ts";
import type { Unknowns } from "./unknowns.ts";

export function loreSchema(unknowns: Unknowns): Schema<Lore> {
  const notes = objectOf<MonsterLore>({
    kills: TALLY,
    reactions: unknowns.keyedBy(DAMAGE, "kind of damage", v.picklist(namesOf(REACTIONS))),
  });
  return unknowns.keyedBy(MONSTERS, "monster", notes);
}
