/** The schemas for what a recording of the mines holds: commands, events and views. */
import * as v from "valibot";
import { TEMPERS } from "../../content/mines/hero.ts";
import { EIGHT_WAYS, type Point } from "../../core/geometry.ts";
import type { MineCommand } from "../../game/mines/commands.ts";
import {
  type Blow,
  MEALS,
  type MineEvent,
  OBSTACLES,
  REFUSALS,
  type Who,
} from "../../game/mines/events.ts";
import type { DemonView, HeroView, MineView, StairView } from "../../game/mines/view.ts";
import { MINE_SIDES } from "../../world/mine/mine.ts";
import type { MineItem } from "../../world/mine/types.ts";
import { areWithin, isSized } from "./grids.ts";
import {
  ARM,
  AT,
  CHART_ROWS,
  DEMON,
  DEMON_LEVEL,
  ENDING,
  ENDINGS,
  HERO,
  HERO_LEVEL,
  isArmed,
  MAX_ON_FLOOR,
  MINE,
  PATH,
  WEAPON,
  WEAPONS_LYING,
  WORDS,
} from "./mines-parts.ts";
import { listOf, objectOf, POSITIVE, type Schema, TALLY, WAY, wholeBetween } from "./parts.ts";
import { variantOf } from "./variants.ts";

const POINT = objectOf<Point>(AT);
/** A number of cells in a line. */
const LENGTH = wholeBetween(0, MINE_SIDES.max);
const COMBO = { multiplier: POSITIVE, from: POINT, at: POINT };
const TEMPER = v.picklist(TEMPERS);
const WHO = objectOf<Who>({ id: TALLY, ...AT, level: DEMON_LEVEL });

const BLOW = objectOf<Blow>({
  roll: TALLY,
  quality: TALLY,
  charge: TALLY,
  temper: TALLY,
  multiplier: POSITIVE,
  isFuzzy: v.boolean(),
});

const ITEM: Schema<MineItem> = v.variant("kind", [
  v.object({ kind: v.literal("potion") }),
  v.object({ kind: v.literal("mushroom") }),
  v.object({ kind: v.literal("weapon"), ...ARM }),
]);

export const MINE_COMMAND = variantOf<MineCommand>({
  step: { step: WAY },
  wield: { weapon: WEAPON },
  wait: {},
  drink: {},
  rest: {},
  eat: {},
  giveUp: {},
});

export const MINE_EVENT = variantOf<MineEvent>({
  moved: { from: POINT, to: POINT },
  demonMoved: { demon: WHO, to: POINT },
  refused: { reason: v.picklist(REFUSALS) },
  waited: {},
  noExit: {},
  bossStirs: {},
  doorOpened: { at: POINT },
  doorBroken: { at: POINT },
  tookStairs: { way: v.picklist(["up", "down"]), path: PATH, isNew: v.boolean() },
  pickedUp: { at: POINT, item: ITEM },
  passedOver: ARM,
  wielded: ARM,
  drank: { healed: TALLY },
  rested: { mushrooms: TALLY, rounds: TALLY },
  swordCharge: { charge: LENGTH, from: POINT, at: POINT },
  whirlwind: COMBO,
  spearCharge: COMBO,
  struck: { demon: WHO, weapon: WEAPON, blow: BLOW, damage: TALLY, left: TALLY },
  killed: { demon: WHO, xp: TALLY, multiplier: POSITIVE },
  dropped: { from: POINT, cells: listOf(POINT, EIGHT_WAYS.length) },
  pushed: { demon: WHO, to: POINT, cells: LENGTH },
  knocked: { demon: WHO, rounds: TALLY, against: v.picklist(OBSTACLES) },
  levelled: { level: HERO_LEVEL, fullHealth: POSITIVE },
  temperChanged: { from: TEMPER, to: TEMPER },
  woke: { demon: WHO },
  recovered: { demon: WHO },
  summoned: { demon: WHO },
  demonAte: { demon: WHO, meal: v.picklist(MEALS), healed: TALLY },
  wounded: { demon: WHO, damage: TALLY, left: TALLY },
  ...ENDINGS,
});

const HERO_VIEW = objectOf<HeroView>({
  ...HERO,
  fullHealth: POSITIVE,
  nextXp: v.nullable(POSITIVE),
  temper: TEMPER,
  frenzyAt: POSITIVE,
  berserkAt: POSITIVE,
});

const STAIR = objectOf<StairView>({
  ...AT,
  to: PATH,
  trodden: v.picklist(["nobody", "ancestor", "you"]),
});

/** A view must hang together, but needn't follow today's rules: it may be from an older release. */
export const MINE_VIEW: Schema<MineView> = v.pipe(
  objectOf<MineView>({
    mine: MINE,
    name: WORDS,
    attempt: POSITIVE,
    path: PATH,
    round: TALLY,
    kills: TALLY,
    hero: HERO_VIEW,
    rows: CHART_ROWS,
    demons: listOf(objectOf<DemonView>({ ...DEMON, fullHealth: POSITIVE }), MAX_ON_FLOOR),
    weapons: WEAPONS_LYING,
    stairs: listOf(STAIR, 2),
    ending: ENDING,
  }),
  v.check(hangsTogether, "the view doesn't fit its map"),
);

function hangsTogether({ mine, rows, hero, demons, weapons, stairs }: MineView): boolean {
  return (
    isSized(rows, mine) &&
    isArmed(hero) &&
    areWithin(mine, [hero, ...demons, ...weapons, ...stairs]) &&
    [hero, ...demons].every(({ health, fullHealth }) => health <= fullHealth)
  );
}
