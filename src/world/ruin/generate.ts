import { HABITATS } from "../../content/ruins/habitats.ts";
import { Dice } from "../../core/dice.ts";
import type { Point } from "../../core/geometry.ts";
import { finished, type Steps } from "../../core/gradual.ts";
import type { Seed } from "../../core/seed.ts";
import { dungeonOf } from "../dungeon/dungeon.ts";
import type { Dungeon } from "../dungeon/types.ts";
import { cutStair, inscribe } from "./alcoves.ts";
import { dress } from "./dress.ts";
import { enlarge } from "./enlarge.ts";
import { digPassages, partsOf } from "./passages.ts";
import type { FoundRuin } from "./ruin.ts";
import type { RuinSite } from "./sites.ts";
import { stock } from "./stock.ts";

/** A vast layout may have any number of points of interest. The rest are plain floor. */
const MOST_DAISES = 200;

/** One of a universe's dungeons, as it is first found. */
export function* makingRuin(
  seed: Seed,
  site: Pick<RuinSite, "dungeon" | "danger">,
): Steps<FoundRuin> {
  const dungeon = dungeonOf(seed, site.dungeon);
  yield;
  return yield* building(dungeon, site.danger, Dice.at(seed, `ruin/${site.dungeon}`));
}

/** Makes any layout with an open tile into a place to play. */
export function buildRuin(
  dungeon: Dungeon & { name: string },
  danger: number,
  dice: Dice,
): FoundRuin {
  return finished(building(dungeon, danger, dice));
}

function* building(
  dungeon: Dungeon & { name: string },
  danger: number,
  dice: Dice,
): Steps<FoundRuin> {
  const { name, environment } = dungeon;
  const { dig, block, points } = enlarge(dungeon, dice);
  const [main = [], ...others] = partsOf(dig);
  const secretDoors = others.length > 0 ? digPassages(dig, main, dice) : [];
  yield;

  for (const point of dice.shuffled(points).slice(0, MOST_DAISES)) dig.set(point, "dais");
  const isDais = ({ x, y }: Point) => dig.kindAt(x, y) === "dais";
  // Every part is worth reaching, whether or not the layout says so.
  for (const part of [main, ...others].slice(0, MOST_DAISES)) {
    if (!part.some(isDais)) dig.set(dice.pick(part), "dais");
  }

  const stair = cutStair(dig, main, dice.pick(main.filter(isDais)));
  yield;
  const logs = inscribe(dig, { main, stair, secretDoors }, environment, dice);
  dress(dig, block, HABITATS[environment], dice);
  yield;
  const daises = dig.cellsWhere((x, y) => isDais({ x, y }));
  const contents = stock({ dig, stair, daises, danger }, HABITATS[environment], dice);
  return { name, environment, danger, deck: dig.toDeck(), stair, logs, ...contents };
}
