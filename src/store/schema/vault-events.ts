import * as v from "valibot";
import { TRAPS } from "../../content/vault/calls.ts";
import { USES } from "../../content/vault/rules.ts";
import { namesOf } from "../../core/tables.ts";
import { AFFLICTIONS } from "../../game/vault/creatures/events.ts";
import { BOLT_RESULTS, CHANGES, ENCHANTMENTS, FEELINGS } from "../../game/vault/effects/events.ts";
import {
  ARRIVALS,
  type Blow,
  REFUSALS,
  type Sum,
  TERM_SOURCES,
  type Term,
  type VaultEvent,
} from "../../game/vault/events.ts";
import { HUNGERS, type Seen, type Shown } from "../../game/vault/view.ts";
import { listOf, objectOf, TALLY, TEXT, WHOLE } from "./parts.ts";
import { variantOf } from "./variants.ts";
import {
  CONDITION,
  ENDINGS,
  FLAG,
  HEARD,
  ITEM_CLASS,
  LETTER,
  MAX_CELLS,
  MAX_FEW,
  POINT,
  ROLL,
  SEEN,
  SHOWN,
  SLOT,
} from "./vault-parts.ts";

const MAX_PATH = 512;

const IN_SIGHT = objectOf<Seen>(SEEN);
const WHO = v.nullable(IN_SIGHT);
const ITEM = objectOf<Shown>(SHOWN);
const HUNGER = v.picklist(HUNGERS);
const PATH = listOf(POINT, MAX_PATH);

const SUM = objectOf<Sum>({
  dice: ROLL,
  rolled: WHOLE,
  isUnsure: FLAG,
  terms: listOf(objectOf<Term>({ source: v.picklist(TERM_SOURCES), amount: WHOLE }), MAX_FEW),
  total: WHOLE,
});
const BLOW = objectOf<Blow>({ aim: SUM, needs: WHOLE, damage: v.nullable(SUM) });

const CHANGE = { by: WHOLE, to: WHOLE };
const MOVE = { from: POINT, to: POINT };
const DOOR = { at: POINT, isYours: FLAG };
const WORN = { item: ITEM, letter: LETTER, slot: SLOT };

export const VAULT_EVENT = variantOf<VaultEvent>({
  ...ENDINGS,
  refused: { reason: v.picklist(REFUSALS) },
  moved: MOVE,
  teleported: MOVE,
  rested: {},
  searched: {},
  stumbled: {},
  struggled: {},
  found: { what: v.picklist(["doorway", "passage", "trap"]), name: TEXT, at: POINT },
  arrived: { how: v.picklist(ARRIVALS), depth: TALLY, isNew: FLAG, branch: v.optional(TEXT) },
  doorOpened: DOOR,
  doorClosed: DOOR,
  heard: HEARD,
  scorched: {},
  cast: { spell: TEXT, cost: TALLY },
  magicChanged: CHANGE,
  spellLearnt: { spell: TEXT, letter: LETTER },
  absorbed: { damage: TALLY },
  hurt: { damage: TALLY, left: TALLY },
  healed: { amount: TALLY },
  fullHealthChanged: CHANGE,
  strengthChanged: CHANGE,
  levelChanged: { ...CHANGE, health: WHOLE, strength: WHOLE },
  conditionBegan: { condition: CONDITION },
  conditionEnded: { condition: CONDITION },
  hungerChanged: { from: HUNGER, to: HUNGER },

  struck: { who: WHO, at: POINT, blow: BLOW, missile: v.nullable(ITEM) },
  attacked: { who: WHO, blow: BLOW },
  wounded: { who: WHO, damage: TALLY },
  killed: { who: WHO, damage: TALLY, xp: TALLY },
  unharmed: { who: WHO },
  dazed: { who: WHO },
  threw: { item: ITEM, path: PATH, isFired: FLAG },

  pickedUp: { item: ITEM, count: TALLY, letter: v.nullable(LETTER) },
  passedOver: { item: ITEM, isPackFull: FLAG },
  dropped: { item: ITEM },
  crumbled: { item: ITEM },
  lost: { item: ITEM },
  burnt: { item: ITEM },
  reassigned: { item: ITEM, letter: LETTER },
  landed: { item: ITEM, at: POINT },
  equipped: WORN,
  removed: WORN,
  curseFelt: { item: ITEM },
  rusted: { item: ITEM },
  rustResisted: { item: ITEM },
  used: { use: v.picklist(USES), item: ITEM },
  fizzled: {},

  woke: { who: IN_SIGHT },
  unmasked: { who: IN_SIGHT },
  gazed: { who: IN_SIGHT },
  recovered: { who: IN_SIGHT },
  gripped: { who: WHO },
  vanished: { who: WHO },
  squeezed: { who: WHO },
  afflicted: { who: WHO, by: v.picklist(AFFLICTIONS), isResisted: FLAG },
  stole: { who: WHO, item: ITEM },
  collected: { who: WHO, item: ITEM },
  angered: { who: IN_SIGHT },
  creatureUsed: { who: IN_SIGHT, use: v.picklist(USES), item: ITEM },
  creatureEquipped: { who: IN_SIGHT, item: ITEM },
  creatureCast: { who: IN_SIGHT, spell: TEXT },
  shot: { who: WHO, item: ITEM, path: PATH, isFired: FLAG, blow: BLOW },
  trapSprung: {
    does: v.picklist(namesOf(TRAPS)),
    name: TEXT,
    at: POINT,
    blow: v.nullable(BLOW),
    saying: v.nullable(TEXT),
  },

  identified: { was: TEXT, item: ITEM },
  felt: { feeling: v.picklist(FEELINGS) },
  enchanted: { item: ITEM, gain: v.picklist(ENCHANTMENTS) },
  detected: { classes: listOf(ITEM_CLASS, MAX_FEW), cells: listOf(POINT, MAX_CELLS) },
  changed: { who: IN_SIGHT, change: v.picklist(CHANGES) },
  polymorphed: { who: IN_SIGHT, into: WHO },
  dug: { cells: PATH, isYours: FLAG },
  bolt: { element: TEXT, path: PATH, bounces: TALLY, isYours: FLAG, by: WHO },
  boltMet: { element: TEXT, who: WHO, result: v.picklist(BOLT_RESULTS) },
  boltMetHero: { element: TEXT, isHit: FLAG },
});
