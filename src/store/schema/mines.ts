/** The schemas for how a game of the mines begins, and for one in progress. */
import * as v from "valibot";
import { demonKind } from "../../content/mines/demons.ts";
import { fullHealthAt } from "../../content/mines/hero.ts";
import type { Point } from "../../core/geometry.ts";
import { CHART, codeAt, isSolid, isUnseen } from "../../game/mines/chart.ts";
import { cellNumber } from "../../game/mines/packing.ts";
import type {
  Demon,
  Hero,
  Inheritance,
  MineSetup,
  MineState,
  Visit,
} from "../../game/mines/state.ts";
import { floorOf } from "../../world/mine/floor.ts";
import { DEEPEST } from "../../world/mine/types.ts";
import { areDistinct, areWithin, isSized } from "./grids.ts";
import {
  CHART_ROWS,
  DEMON,
  ENDING,
  HERO,
  isArmed,
  MAX_CELLS,
  MAX_ON_FLOOR,
  MINE,
  PATH,
  WEAPONS_LYING,
  WORDS,
} from "./mines-parts.ts";
import { DICE, listOf, objectOf, type Schema, TALLY, whenSound, wholeBetween } from "./parts.ts";

const FLOORS = (1 << DEEPEST) - 1;

const PACKED = v.pipe(v.string(), v.maxLength(MAX_CELLS + 1), v.regex(/^[A-Za-z]*$/));
const CELLS = listOf(wholeBetween(0, MAX_CELLS - 1), MAX_CELLS);

/** The tile that lies under each code of a chart that isn't a tile's own. */
const TILE_UNDER: Record<string, string> = {
  [CHART.inherited]: CHART.floor,
  [CHART.potion]: CHART.floor,
  [CHART.mushroom]: CHART.floor,
  [CHART.openDoor]: CHART.door,
};

export const INHERITANCE: Schema<Inheritance> = byPath(PACKED);

const LINEAGE = { mine: MINE, name: WORDS, attempt: wholeBetween(1), maps: INHERITANCE };

export const MINE_SETUP = objectOf<MineSetup>({
  ...LINEAGE,
  seed: v.pipe(v.string(), v.regex(/^\d{1,20}$/)),
});

const VISIT = objectOf<Visit>({
  seen: PACKED,
  demons: listOf(objectOf<Demon>(DEMON), MAX_ON_FLOOR),
  weapons: WEAPONS_LYING,
  potions: CELLS,
  mushrooms: CELLS,
  eaten: CELLS,
  opened: CELLS,
  summoned: TALLY,
});

const STATE_FIELDS = objectOf<MineState>({
  ...LINEAGE,
  dice: DICE,
  round: TALLY,
  kills: TALLY,
  lastId: TALLY,
  hero: objectOf<Hero>(HERO),
  path: PATH,
  chart: CHART_ROWS,
  visits: byPath(VISIT),
  ending: ENDING,
});

/** The floor is dug only for a state whose every field is sound. */
export const MINE_STATE: Schema<MineState> = whenSound(STATE_FIELDS, faultIn);

function faultIn(state: MineState): string | undefined {
  if (!isFit(state)) return "the hero's health or weapon is impossible";
  if (!hasSoundVisits(state)) return "a floor holds something impossible";
  return fitsItsFloor(state) ? undefined : "the map isn't that of the mine";
}

function byPath<T>(entry: Schema<T>): Schema<Record<string, T>> {
  const isSmall = (input: unknown) =>
    typeof input === "object" &&
    input !== null &&
    !Array.isArray(input) &&
    Object.keys(input).length <= FLOORS;
  return v.pipe(v.custom<unknown>(isSmall), v.record(PATH, entry));
}

function isFit({ hero, ending }: MineState): boolean {
  const isDead = ending?.type === "died";
  return isArmed(hero) && hero.health <= fullHealthAt(hero.level) && isDead === (hero.health === 0);
}

function hasSoundVisits(state: MineState): boolean {
  const { visits, path } = state;
  const isSound = ([floor, visit]: [string, Visit]) =>
    floor.slice(0, -1) in visits && isSoundVisit(state, visit);
  return path in visits && Object.entries(visits).every(isSound);
}

function isSoundVisit({ mine, lastId }: MineState, visit: Visit): boolean {
  const { demons, weapons, potions, mushrooms, eaten, opened } = visit;
  return (
    areWithin(mine, [...demons, ...weapons]) &&
    [...potions, ...mushrooms, ...eaten, ...opened].every(
      (cell) => cell < mine.width * mine.height,
    ) &&
    demons.every(({ id, level, health }) => id <= lastId && health <= demonKind(level).health) &&
    areDistinct(demons.map(({ id }) => id)) &&
    areDistinct(demons.map((demon) => cellNumber(mine, demon)))
  );
}

function fitsItsFloor({ mine, path, chart, hero, visits }: MineState): boolean {
  if (!isSized(chart, mine)) return false;
  const { rows } = floorOf(mine, path);
  const isTrue = (code: string, cell: Point) =>
    code === CHART.unknown || (TILE_UNDER[code] ?? code) === codeAt(rows, cell);
  const underfoot = codeAt(chart, hero);
  const isPlaced = (demon: Point) =>
    codeAt(rows, demon) !== CHART.wall && cellNumber(mine, demon) !== cellNumber(mine, hero);
  return (
    chart.every((row, y) => [...row].every((code, x) => isTrue(code, { x, y }))) &&
    !isSolid(underfoot) &&
    !isUnseen(underfoot) &&
    (visits[path]?.demons ?? []).every(isPlaced)
  );
}
