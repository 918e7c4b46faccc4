/** `orrery play dungeon`. Whatever is wrong with a file is said before the terminal is taken. */
import { openSync } from "node:fs";
import { isatty, ReadStream } from "node:tty";
import { WALL } from "../../content/dungeons.ts";
import { Dice } from "../../core/dice.ts";
import { randomSeed, type Seed } from "../../core/seed.ts";
import { counted, grouped } from "../../core/words.ts";
import { MAX_INDEX } from "../../records/limits.ts";
import { type LoneRuin, playRuinAlone, seededRuin } from "../../ui/alone/dungeon.ts";
import { playAlone } from "../../ui/app.ts";
import { dungeonFrom } from "../../world/dungeon/layout.ts";
import type { Found } from "../../world/dungeon/reading/found.ts";
import { buildRuin } from "../../world/ruin/generate.ts";
import { UsageError } from "../errors.ts";
import { readLayouts, shortNameOf } from "../generators/dungeon-input.ts";
import { DESCRIPTORS } from "../output/descriptors.ts";

interface Query {
  seed: Seed | undefined;
  n: number;
  from: string | undefined;
  danger: number;
}

export async function playDungeon({
  seed = randomSeed(),
  n,
  from,
  danger,
}: Query): Promise<number> {
  const first =
    from === undefined
      ? seededRuin(seed, n, danger, MAX_INDEX)
      : await given(from, n, seed, danger);
  return playAlone(({ navigator }) => playRuinAlone(navigator, first, () => navigator.quit()));
}

/** The seed decides what waits in a given layout. Going on to the next passes over any of solid wall. */
async function given(from: string, n: number, seed: Seed, danger: number): Promise<LoneRuin> {
  const file = shortNameOf(from);
  const layouts = await layoutsIn(from);
  const asked = layouts[n - 1];
  if (layouts.length === 0) throw new UsageError("there is nothing to play");
  if (!asked) {
    throw new UsageError(`-n can't be ${n}; ${file} holds ${counted(layouts.length, "layout")}`);
  }
  if (!hasFloor(asked)) {
    throw new UsageError(`line ${asked.line} of ${file} is all wall, with nowhere to stand`);
  }

  const loneOf = (found: Found): LoneRuin => {
    const number = layouts.indexOf(found) + 1;
    const dungeon = {
      ...dungeonFrom(found.layout, found.width),
      name: `Layout ${grouped(number)}`,
    };
    const following = layouts.slice(number).find(hasFloor);
    return {
      source: `Line ${found.line} of ${file}, with seed ${seed}`,
      ruin: buildRuin(dungeon, danger, Dice.at(seed, `layout/${number}`)),
      dice: Dice.at(seed, `play/layout/${number}`).state(),
      next: following && (() => loneOf(following)),
    };
  };
  return loneOf(asked);
}

function hasFloor({ layout }: Found): boolean {
  return layout !== WALL.repeat(layout.length);
}

/** Once a pipe has been read, keys are taken from the terminal that stdout is on. */
async function layoutsIn(from: string): Promise<Found[]> {
  const groups = await Array.fromAsync(readLayouts(from));
  if (from === "-" && isatty(DESCRIPTORS.stdout)) {
    const keys = new ReadStream(openSync(`/dev/fd/${DESCRIPTORS.stdout}`, "r+"));
    Object.defineProperty(process, "stdin", { value: keys });
  }
  return groups.flat();
}
