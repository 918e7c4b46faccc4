/** What the schemas of the mines share. */
import * as v from "valibot";
import { BOSS_LEVEL } from "../../content/mines/demons.ts";
import { TOP_LEVEL } from "../../content/mines/hero.ts";
import { type Arm, MINE_WEAPONS, VORPAL } from "../../content/mines/weapons.ts";
import { FOUR_WAYS, isAmong, type Point } from "../../core/geometry.ts";
import { printable } from "../../core/text.ts";
import { CHART } from "../../game/mines/chart.ts";
import { ALERTNESS, type Demon, type Ending, type Hero } from "../../game/mines/state.ts";
import { MAX_MINE_NAME, MINE_SIDES, MineError, parseMineName } from "../../world/mine/mine.ts";
import { DEEPEST, type Mine } from "../../world/mine/types.ts";
import { type Fields, listOf, objectOf, type Schema, TALLY, WAY, wholeBetween } from "./parts.ts";
import { variantOf } from "./variants.ts";

export const MAX_CELLS = MINE_SIDES.max * MINE_SIDES.max;
/** The most demons, or weapons, on one floor. */
export const MAX_ON_FLOOR = 20_000;
const MAX_WORDS = 200;

const SIDE = wholeBetween(MINE_SIDES.min, MINE_SIDES.max);
const PLACE = wholeBetween(0, MINE_SIDES.max - 1);
export const AT = { x: PLACE, y: PLACE };
export const DEMON_LEVEL = wholeBetween(1, BOSS_LEVEL);
export const HERO_LEVEL = wholeBetween(1, TOP_LEVEL);
export const WORDS: Schema<string> = v.pipe(
  v.string(),
  v.maxLength(MAX_WORDS),
  v.transform(printable),
);

export const PATH = v.pipe(v.string(), v.maxLength(DEEPEST - 1), v.regex(/^[01]*$/));

/** Its name must be in its one spelling. */
export const MINE = objectOf<Mine>({
  name: v.pipe(v.string(), v.maxLength(2 * MAX_MINE_NAME), v.check(isMineName)),
  width: SIDE,
  height: SIDE,
});

const QUALITY = wholeBetween(0, VORPAL);
const CARRIED = v.optional(QUALITY);
export const WEAPON = v.picklist(MINE_WEAPONS);
export const ARM: Fields<Arm> = { weapon: WEAPON, quality: QUALITY };
export const WEAPONS_LYING = listOf(objectOf<Point & Arm>({ ...AT, ...ARM }), MAX_ON_FLOOR);

export const HERO: Fields<Hero> = {
  ...AT,
  level: HERO_LEVEL,
  health: TALLY,
  xp: TALLY,
  mood: TALLY,
  potions: TALLY,
  mushrooms: TALLY,
  wielded: WEAPON,
  weapons: v.object({ sword: CARRIED, axe: CARRIED, spear: CARRIED, warhammer: CARRIED }),
  heading: v.nullable(
    v.pipe(
      WAY,
      v.check((heading) => isAmong(heading, FOUR_WAYS)),
    ),
  ),
  charge: wholeBetween(0, MINE_SIDES.max),
  wasHit: v.boolean(),
};

export const DEMON: Fields<Demon> = {
  id: TALLY,
  ...AT,
  level: DEMON_LEVEL,
  health: wholeBetween(1),
  alertness: v.picklist(ALERTNESS),
  knocked: TALLY,
};

export const ENDINGS = { won: {}, gaveUp: {}, died: { killer: DEMON_LEVEL, lastWords: WORDS } };
export const ENDING: Schema<Ending | null> = v.nullable(variantOf<Ending>(ENDINGS));

const CODES = new RegExp(`^[${Object.values(CHART).join("")}]*$`);
export const CHART_ROWS = listOf(
  v.pipe(v.string(), v.maxLength(MINE_SIDES.max), v.regex(CODES)),
  MINE_SIDES.max,
);

export function isArmed({ weapons, wielded }: Hero): boolean {
  return weapons[wielded] !== undefined;
}

function isMineName(name: string): boolean {
  try {
    return parseMineName(name) === name;
  } catch (error) {
    if (error instanceof MineError) return false;
    throw error;
  }
}
