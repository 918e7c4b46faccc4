/** The schemas for how a game in a vault begins, and for one in progress. */
import * as v from "valibot";
import { EFFECTS } from "../../content/vault/calls.ts";
import { isFootingCode } from "../../content/vault/terrain.ts";
import { namesOf } from "../../core/tables.ts";
import { codeAt } from "../../game/vault/ground.ts";
import { unpacked } from "../../game/vault/packing.ts";
import type {
  Carried,
  Ending,
  Floor,
  Hero,
  KeptFloor,
  Lore,
  Question,
  Sound,
  VaultSetup,
  VaultState,
} from "../../game/vault/state.ts";
import { packOf } from "../../game/vault/vault.ts";
import type { PackText } from "../../world/pack/text.ts";
import type { Guise, Pack, Place } from "../../world/pack/types.ts";
import { ifPossible } from "../disk/files.ts";
import { areDistinct } from "./grids.ts";
import {
  between,
  COLOUR,
  DICE,
  type Fields,
  listOf,
  objectOf,
  type Schema,
  TALLY,
  TEXT,
  WHOLE,
  whenSound,
} from "./parts.ts";
import { SEED } from "./seed.ts";
import { variantOf } from "./variants.ts";
import { FLOOR, ITEM_FIELDS, isSoundFloor, itemsOn, KEPT_FLOOR, PLACE } from "./vault-level.ts";
import {
  AT,
  CONDITION,
  COUNTED,
  ENDINGS,
  FLAG,
  HEARD,
  LETTER,
  LETTERS,
  MAX_COUNTED,
  MAX_FEW,
  MAX_THINGS,
  ROLL,
  SLOT,
} from "./vault-parts.ts";

const MAX_ARRIVALS = 200_000;

/** The reader of packs bounds a file's length, and makes its words safe to show. */
const FILE = v.string();

const PACK_TEXT = whenSound(
  objectOf<PackText>({
    name: TEXT,
    files: v.object({ "init.cfg": FILE, "cre.cfg": FILE, "item.cfg": FILE, "lvl.cfg": FILE }),
  }),
  (text) => (ifPossible(() => packOf(text)) ? undefined : "the pack has faults"),
);

export const VAULT_SETUP_FIELDS: Fields<VaultSetup> = { pack: PACK_TEXT, seed: SEED, name: TEXT };
export const VAULT_SETUP = objectOf<VaultSetup>(VAULT_SETUP_FIELDS);

const CARRIED = objectOf<Carried>({ ...ITEM_FIELDS, letter: LETTER, slot: v.nullable(SLOT) });

const HERO = objectOf<Hero>({
  ...AT,
  level: COUNTED,
  xp: TALLY,
  health: TALLY,
  fullHealth: TALLY,
  magic: TALLY,
  fullMagic: TALLY,
  evasion: WHOLE,
  speed: TALLY,
  strength: WHOLE,
  fullStrength: WHOLE,
  accuracy: WHOLE,
  armour: WHOLE,
  gold: TALLY,
  food: WHOLE,
  quiet: TALLY,
  conditions: v.record(CONDITION, TALLY),
  heldBy: v.nullable(TALLY),
  effort: between(0, MAX_COUNTED),
  inventory: listOf(CARRIED, MAX_FEW),
});

const LORE = objectOf<Lore>({
  guise: objectOf<Guise>({ name: TEXT, noun: TEXT, colour: COLOUR, damage: v.nullable(ROLL) }),
  isKnown: FLAG,
  isTried: FLAG,
  label: v.nullable(TEXT),
});

const QUESTION = objectOf<Question>({
  call: objectOf<Question["call"]>({
    name: v.picklist(namesOf(EFFECTS)),
    amount: ROLL,
    chance: between(0, 1),
    words: listOf(TEXT, MAX_THINGS),
  }),
  letters: LETTERS,
});

export const VAULT_STATE: Schema<VaultState> = whenSound(
  objectOf<VaultState>({
    ...VAULT_SETUP_FIELDS,
    dice: DICE,
    turn: TALLY,
    kills: TALLY,
    lastId: TALLY,
    hero: HERO,
    floor: FLOOR,
    trail: listOf(PLACE, MAX_ARRIVALS),
    kept: listOf(KEPT_FLOOR, MAX_THINGS),
    sounds: listOf(objectOf<Sound>({ ...AT, ...HEARD, turn: TALLY }), MAX_FEW),
    foodless: TALLY,
    wandererIn: WHOLE,
    knowledge: v.record(v.string(), LORE),
    question: v.nullable(QUESTION),
    ending: v.nullable(variantOf<Ending>(ENDINGS)),
  }),
  faultIn,
);

function faultIn(state: VaultState): string | undefined {
  if (!isSoundFloor(state.floor)) return "the level holds something impossible";
  if (!state.kept.every((kept) => isSoundFloor(unpacked(kept))))
    return "a level left behind holds something impossible";
  if (!isFit(state)) return "the hero's health or place is impossible";
  if (!isSoundKit(state)) return "the inventory is impossible";
  return isOfPack(state, packOf(state.pack)) ? undefined : "it holds what its pack lacks";
}

function isFit({ hero, floor, ending, lastId }: VaultState): boolean {
  const { rows, creatures } = floor;
  return (
    (ending !== null || hero.health > 0) &&
    isFootingCode(codeAt(rows, hero)) &&
    creatures.every(({ id }) => id <= lastId) &&
    (hero.heldBy === null || creatures.some(({ id }) => id === hero.heldBy))
  );
}

function isSoundKit({ hero: { inventory }, question }: VaultState): boolean {
  const letters = inventory.map(({ letter }) => letter);
  return (
    areDistinct(letters) &&
    areDistinct(inventory.flatMap(({ slot }) => slot ?? [])) &&
    (question?.letters ?? []).every((letter) => letters.includes(letter))
  );
}

function isOfPack({ hero, floor, kept, trail, knowledge }: VaultState, pack: Pack): boolean {
  const floors = [floor, ...kept];
  const items = [...hero.inventory, ...floors.flatMap(itemsOn)];
  const creatures = floors.flatMap((each) => each.creatures);
  const traps = floors.flatMap((each) => each.traps);
  const places = [...trail, ...floors.flatMap(placesNamedOn)];
  const kindsOf = (things: { kind: string }[]) => things.map(({ kind }) => kind);
  const namesIn = (kinds: readonly { name: string }[]) => kinds.map(({ name }) => name);
  const idsIn = (kinds: readonly { id: string }[]) => kinds.map(({ id }) => id);
  const branches = places.map(({ branch }) => branch);
  return (
    areAmong([...kindsOf(items), ...Object.keys(knowledge)], idsIn(pack.items)) &&
    areAmong(kindsOf(creatures), namesIn(pack.creatures)) &&
    areAmong(kindsOf(traps), namesIn(pack.traps)) &&
    areAmong(branches, idsIn(pack.branches))
  );
}

/** Its own, and those that its stairs lead to. */
function placesNamedOn({ place, stairs }: Floor | KeptFloor): Place[] {
  return [place, ...stairs.flatMap(({ up, down }) => [up, down])].filter((end) => end !== null);
}

function areAmong(names: readonly string[], known: readonly string[]): boolean {
  return new Set(names).isSubsetOf(new Set(known));
}
