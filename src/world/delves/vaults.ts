/** Which worlds hold a vault, and what is at the bottom of each. */
import { VAULT_KINDS, VAULT_NOUNS, type VaultKindName } from "../../content/delves.ts";
import { GROUNDS } from "../../content/terrains.ts";
import { Dice } from "../../core/dice.ts";
import type { Seed } from "../../core/seed.ts";
import { isNameIn, namesOf } from "../../core/tables.ts";
import type { Artifact } from "../gear/item.ts";
import { rollArtifact } from "../gear/roll.ts";
import { mineAt } from "../mine/sites.ts";
import { rollName } from "../names/name.ts";
import type { Place, StarSystem } from "../space/types.ts";

export interface VaultSite {
  system: number;
  place: string;
  name: string;
  kind: VaultKindName;
  /** Every frame that goes down plays the game of this seed. */
  seed: Seed;
  prize: Artifact;
}

const VAULT_CHANCE = 0.4;
const LONGEST_TOWN_NAME = 14;
const LAST_SEED = 999_999_999;

/** A desolate system has one at most, on solid ground where there is no mine and no one lives. */
export function vaultAt(system: StarSystem, place: Place): VaultSite | undefined {
  if (system.kind !== "desolate") return undefined;
  const dice = Dice.at(system.seed, `system/${system.n}/vault`);
  const worlds = system.places.filter((each) => canHoldVault(system, each));
  if (worlds.length === 0 || !dice.chance(VAULT_CHANCE)) return undefined;
  if (dice.pick(worlds).id !== place.id) return undefined;
  const name = `${dice.pick(VAULT_NOUNS)} of ${lostTownName(dice, system)}`;
  const kind = dice.pickBy(namesOf(VAULT_KINDS), (each) => VAULT_KINDS[each].weight);
  const seed = String(dice.int(1, LAST_SEED));
  const artifact = rollArtifact(dice, { people: system.people });
  const value = dice.roll(VAULT_KINDS[kind].prize);
  const prize: Artifact = { ...artifact, value, isIdentified: true, isCoveted: true };
  return { system: system.n, place: place.id, name, kind, seed, prize };
}

/** Short, and with no "of" in it already. */
function lostTownName(dice: Dice, { people }: StarSystem): string {
  for (;;) {
    const name = rollName(dice, people, "place");
    if (name.length <= LONGEST_TOWN_NAME && !name.includes(" of ")) return name;
  }
}

function canHoldVault(system: StarSystem, place: Place): boolean {
  const { world, people } = place;
  return !people && isNameIn(GROUNDS, world?.terrain ?? "") && !mineAt(system, place);
}
