import * as v from "valibot";
import { TRAITS } from "../../content/vault/calls.ts";
import { MINDS, RULES } from "../../content/vault/rules.ts";
import { TERRAINS } from "../../content/vault/terrain.ts";
import type { Box } from "../../core/geometry.ts";
import { namesOf } from "../../core/tables.ts";
import {
  type CarriedView,
  type CreatureFacts,
  type CreatureView,
  type Discovery,
  type HeroView,
  HUNGERS,
  IN_PATCH,
  type Named,
  NOT_IN_PATCH,
  type Patch,
  type Sight,
  type SoundView,
  type SpellView,
  type StairView,
  type ThingView,
  type TrapView,
  type VaultView,
  type Worth,
} from "../../game/vault/view.ts";
import { areWithin, isSized } from "./grids.ts";
import {
  between,
  listOf,
  objectOf,
  POSITIVE,
  remembered,
  type Schema,
  TALLY,
  TEXT,
  WHOLE,
} from "./parts.ts";
import { variantOf } from "./variants.ts";
import {
  AT,
  BOX,
  CHART_ROWS,
  CONDITION,
  ENDINGS,
  FLAG,
  farCornerOf,
  HEARD,
  ITEM_CLASS,
  LETTER,
  LETTERS,
  LOOK,
  MARK_LIST,
  MAX_FEW,
  MAX_THINGS,
  NAMED,
  REACH,
  ROLL,
  rowsOf,
  SEEN,
  SHOWN,
  SIZE,
  SLOT,
} from "./vault-parts.ts";

const CHANCE = between(0, 1);

const HERO = objectOf<HeroView>({
  ...NAMED,
  ...AT,
  level: TALLY,
  xp: TALLY,
  levelXp: TALLY,
  magic: TALLY,
  fullMagic: TALLY,
  evasion: WHOLE,
  speed: TALLY,
  nextXp: v.nullable(TALLY),
  health: TALLY,
  fullHealth: TALLY,
  strength: WHOLE,
  fullStrength: WHOLE,
  armour: WHOLE,
  toHit: WHOLE,
  damage: ROLL,
  gold: TALLY,
  hunger: v.picklist(HUNGERS),
  conditions: listOf(CONDITION, MAX_FEW),
  isHeld: FLAG,
  hasPrize: FLAG,
});

const FACTS = objectOf<CreatureFacts>({
  description: TEXT,
  level: TALLY,
  health: TALLY,
  fullHealth: POSITIVE,
  armour: WHOLE,
  mind: v.picklist(namesOf(MINDS)),
  isFoe: FLAG,
  accuracy: WHOLE,
  evasion: WHOLE,
  speed: TALLY,
  attacks: listOf(ROLL, MAX_FEW),
  traits: listOf(v.picklist(namesOf(TRAITS)), MAX_FEW),
  marks: MARK_LIST,
  isAwake: FLAG,
  yourOdds: CHANCE,
  itsOdds: CHANCE,
});
const CREATURE = objectOf<CreatureView>({ ...SEEN, isSensed: FLAG, facts: v.nullable(FACTS) });

const CARRIED = objectOf<CarriedView>({
  ...SHOWN,
  description: TEXT,
  letter: LETTER,
  count: TALLY,
  slot: v.nullable(SLOT),
  kind: v.nullable(TEXT),
  isKnown: FLAG,
  isCursed: FLAG,
  damage: v.nullable(ROLL),
  weight: between(0),
  launcher: v.nullable(TEXT),
  thrown: v.nullable(ROLL),
  armour: v.nullable(WHOLE),
});

const DISCOVERY = objectOf<Discovery>({
  ...LOOK,
  class: ITEM_CLASS,
  guise: TEXT,
  name: v.nullable(TEXT),
  label: v.nullable(TEXT),
});

const STAIR = objectOf<StairView>({
  ...NAMED,
  ...AT,
  leadsUp: FLAG,
  leadsDown: FLAG,
  isPortal: FLAG,
  branch: v.nullable(TEXT),
});

const SIGHT = objectOf<Sight>({
  room: v.nullable(objectOf<Box>(BOX)),
  reach: REACH,
  lines: v.nullable(
    objectOf<Patch>({ x: WHOLE, y: WHOLE, rows: rowsOf([IN_PATCH, NOT_IN_PATCH]) }),
  ),
});

const SPELL = objectOf<SpellView>({
  letter: LETTER,
  name: TEXT,
  description: TEXT,
  cost: TALLY,
  isAimed: FLAG,
});

const RECKONED = {
  score: TALLY,
  reckoning: listOf(objectOf<Worth>({ name: TEXT, worth: WHOLE }), MAX_FEW),
};
const ENDING = variantOf<NonNullable<VaultView["ending"]>>({
  won: RECKONED,
  gaveUp: RECKONED,
  died: { ...ENDINGS.died, ...RECKONED },
});

/** A view must hang together, but needn't follow today's rules: it may be from an older release. */
export const VAULT_VIEW: Schema<VaultView> = v.pipe(
  objectOf<VaultView>({
    pack: TEXT,
    title: TEXT,
    diagonals: v.picklist(namesOf(RULES.diagonals)),
    keys: v.picklist(namesOf(RULES.keys)),
    screen: v.picklist(namesOf(RULES.screen)),
    pickup: v.picklist(namesOf(RULES.pickup)),
    victory: v.picklist(namesOf(RULES.victory)),
    isMapped: FLAG,
    ...SIZE,
    branch: TEXT,
    depth: TALLY,
    deepest: TALLY,
    turn: TALLY,
    kills: TALLY,
    hero: HERO,
    rows: remembered(CHART_ROWS),
    terrain: remembered(v.object(v.entriesFromList(TERRAINS, objectOf<Named>(NAMED)))),
    sight: SIGHT,
    stairs: remembered(listOf(STAIR, MAX_THINGS)),
    traps: remembered(
      listOf(objectOf<TrapView>({ ...NAMED, ...AT, description: TEXT }), MAX_THINGS),
    ),
    things: remembered(listOf(objectOf<ThingView>({ ...SHOWN, ...AT }), MAX_THINGS)),
    creatures: listOf(CREATURE, MAX_THINGS),
    inventory: remembered(listOf(CARRIED, MAX_FEW)),
    sounds: listOf(objectOf<SoundView>({ ...AT, ...HEARD }), MAX_FEW),
    spells: remembered(listOf(SPELL, MAX_FEW)),
    load: v.nullable(v.object({ weight: between(0), most: between(0) })),
    slotsUsed: TALLY,
    slots: TALLY,
    discoveries: remembered(listOf(DISCOVERY, MAX_THINGS)),
    question: v.nullable(v.object({ effect: TEXT, letters: LETTERS })),
    ending: v.nullable(ENDING),
  }),
  v.check(fitsItsMap, "the view doesn't fit its map"),
);

function fitsItsMap(view: VaultView): boolean {
  const { rows, hero, sight, stairs, traps, things, creatures } = view;
  const corners = sight.room ? [farCornerOf(sight.room)] : [];
  const cells = [hero, ...corners, ...stairs, ...traps, ...things, ...creatures];
  return isSized(rows, view) && areWithin(view, cells);
}
