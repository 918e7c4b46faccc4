/** Ways of pointing at a star or a world without naming it. Each fits only the one. */
import { TERRAINS } from "../../content/terrains.ts";
import { ORDINALS } from "../../content/thread/clues.ts";
import type { Dice } from "../../core/dice.ts";
import { withArticle } from "../../core/words.ts";
import { signsOf } from "../sky/signs.ts";
import type { Constellation } from "../sky/types.ts";
import { galaxyOf } from "../space/galaxy.ts";
import { parentOf } from "../space/positions.ts";
import type { Place, Site, StarSystem } from "../space/types.ts";

/** The sign, in one system's sky, of which another is a star. */
export function signWith(sky: StarSystem, star: number): Constellation | undefined {
  return signsOf(sky).find(({ stars }) => stars.includes(star));
}

/** Less than this many light-years can't be told apart on the star map. */
const PLAIN_LIGHT_YEARS = 3;

const EXTREMES: readonly { words: string; by: number; of(site: Site): number }[] = [
  { words: "its northernmost star", by: PLAIN_LIGHT_YEARS, of: ({ y }) => y },
  { words: "its southernmost star", by: PLAIN_LIGHT_YEARS, of: ({ y }) => -y },
  { words: "its easternmost star", by: PLAIN_LIGHT_YEARS, of: ({ x }) => x },
  { words: "its westernmost star", by: PLAIN_LIGHT_YEARS, of: ({ x }) => -x },
  { words: "its star of the longest name", by: 2, of: ({ name }) => name.length },
  { words: "its star of the shortest name", by: 2, of: ({ name }) => -name.length },
];

export function pointAtStar(dice: Dice, sky: StarSystem, sign: Constellation, star: Site): string {
  const others = galaxyOf(sky.seed).systems.filter(
    ({ n }) => n !== star.n && sign.stars.includes(n),
  );
  const extremes = EXTREMES.filter(({ of, by }) =>
    others.every((other) => of(star) - of(other) >= by),
  );
  if (extremes.length > 0) return dice.pick(extremes).words;
  const isShared = (start: string) => others.some(({ name }) => name.startsWith(start));
  let letters = 1;
  while (letters < star.name.length && isShared(star.name.slice(0, letters))) letters++;
  return `its star that begins with ‘${star.name.slice(0, letters)}’`;
}

/** "the second moon of the fourth planet, an ice world". */
export function pointAtWorld(system: StarSystem, place: Place): string {
  const ordinalOf = (body: Place) => {
    const peers = system.places.filter(
      ({ type, parent }) => type === body.type && parent === body.parent,
    );
    if (peers.length === 1) return "only";
    return ORDINALS[peers.indexOf(body)] ?? `${peers.indexOf(body) + 1}th`;
  };
  const planet = parentOf(system, place);
  const where = planet
    ? `the ${ordinalOf(place)} moon of the ${ordinalOf(planet)} planet`
    : `the ${ordinalOf(place)} planet`;
  return place.world ? `${where} (${withArticle(TERRAINS[place.world.terrain].name)})` : where;
}
