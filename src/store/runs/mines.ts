/** How games of the mines are kept, and how one begins. */
import * as v from "valibot";
import { armName, MINE_WEAPONS } from "../../content/mines/weapons.ts";
import { randomSeed } from "../../core/seed.ts";
import { counted, grouped, listed } from "../../core/words.ts";
import { inheritanceFrom } from "../../game/mines/heirs.ts";
import { MINES, type MineParts } from "../../game/mines/mines.ts";
import type { MineSetup, MineState } from "../../game/mines/state.ts";
import type { Result } from "../../game/turns/turn-game.ts";
import { mineOf, parseMineSize, sizeText } from "../../world/mine/mine.ts";
import type { Mine } from "../../world/mine/types.ts";
import { ifPossible } from "../disk/files.ts";
import { INHERITANCE, MINE_SETUP, MINE_STATE } from "../schema/mines.ts";
import { MINE_COMMAND } from "../schema/mines-play.ts";
import { type Board, nextAttempt } from "../scores/board.ts";
import type { Keeping, Venue } from "./keeping.ts";

export const MINE_KEEPING: Keeping<MineParts> = {
  game: MINES.name,
  rules: MINES,
  schemas: { setup: MINE_SETUP, state: MINE_STATE, command: MINE_COMMAND },
  identityOf: ({ mine, seed }) => [venueOfMine(mine), seed],
  compare,
  turn: "round",
  depth: "floor",
  level: "level",
  origin: "attempt",
  scoreText: ({ ending, score }) => (ending === "won" ? "won" : `${grouped(score)} XP`),
  venueOf: ({ mine }) => venueOfMine(mine),
  heroOf: ({ name, attempt }) => ({ name, attempt }),
  progressOf: ({ hero, path }) => `level ${hero.level}, floor ${path.length + 1}`,
  obituaryOf,
  legacyOf: (state) => inheritanceFrom(state),
};

export function venueOfMine(mine: Mine): Venue {
  return { name: mine.name, variant: sizeText(mine) };
}

/** Undefined if no mine has that name and size, as when a file has been edited. */
export function mineAtVenue({ name, variant }: Venue): Mine | undefined {
  return ifPossible(() => mineOf(name, parseMineSize(variant)));
}

/** Each hero leaves all that they saw or inherited, so the latest sound legacy is the whole of it. */
export function mapsLeftOn({ entries }: Board): MineSetup["maps"] {
  const ancestors = entries.filter(({ isImported }) => !isImported);
  for (const { legacy } of ancestors.sort((a, b) => b.attempt - a.attempt)) {
    const maps = v.safeParse(INHERITANCE, legacy);
    if (maps.success) return maps.output;
  }
  return {};
}

export function nextSetup(mine: Mine, name: string, board: Board): MineSetup {
  return { mine, name, seed: randomSeed(), attempt: nextAttempt(board), maps: mapsLeftOn(board) };
}

/** Winners first, by fewest rounds; then the rest, by XP. */
function compare(a: Result, b: Result): number {
  const [hasWonA, hasWonB] = [a.ending === "won", b.ending === "won"];
  if (hasWonA !== hasWonB) return hasWonA ? -1 : 1;
  return (hasWonA ? 0 : b.score - a.score) || a.turns - b.turns;
}

function obituaryOf({ ending, hero, kills, visits, path }: MineState): string[] {
  const arms = MINE_WEAPONS.flatMap((weapon) => {
    const quality = hero.weapons[weapon];
    return quality === undefined ? [] : armName({ weapon, quality });
  });
  const stores = [counted(hero.potions, "potion"), counted(hero.mushrooms, "mushroom")];
  const floors = counted(Object.keys(visits).length, "floor");
  const where = path === "" ? "on the first" : `at path ${path}`;
  return [
    ...(ending?.type === "died" ? [`Last words: "${ending.lastWords}"`] : []),
    `Killed ${counted(kills, "demon")} for ${grouped(hero.xp)} XP. Saw ${floors}, ending ${where}.`,
    `Carried: ${listed([...arms, ...stores])}.`,
  ];
}
