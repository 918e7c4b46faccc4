/** A saved character at play in the real executable, and what is left of them on the disk. */
import { deepStrictEqual, fail } from "node:assert";
import { basename } from "node:path";
import { Saves } from "../../../src/store/saves.ts";
import { saveAll, savesIn } from "../../e2e/careers.ts";
import { launch, makeHome } from "../../e2e/harness.ts";

export const SMALL = { width: 80, height: 24 };

/** Saves a voyage, and has the game carry on with it. */
export async function resumed(voyage, home = makeHome()) {
  const [main] = saveAll(home, voyage);
  const game = await launch({ home, ...SMALL });
  game.press("enter");
  const load = () => {
    const save = new Saves(savesIn(home)).open(basename(main, ".json"));
    save.close();
    return save;
  };
  return { game, folder: savesIn(home), main, load };
}

/** All that flying and trading change, as JSON holds it. */
function estateOf({ credits, debt, gear, lockers, ship, racks, flight, workings }) {
  return JSON.parse(
    JSON.stringify({ credits, debt, gear, lockers, ship, racks, flight, workings }),
  );
}

/**
 * Plays up to `most` moves on `voyage` by the rules alone, and counts those that bring it to just
 * what was saved. A save that holds half of a move, or any of one twice, matches at no count.
 */
export function movesIn(save, voyage, most, playMove) {
  deepStrictEqual(save.notices, []);
  const saved = estateOf(save.voyage);
  for (let moves = 0; moves <= most; moves++) {
    if (Bun.deepEquals(estateOf(voyage), saved, true)) return moves;
    if (moves < most) playMove(moves);
  }
  const { credits, debt, ship } = saved;
  fail(`no number of whole moves leads to the save: ${JSON.stringify({ credits, debt, ship })}`);
}
