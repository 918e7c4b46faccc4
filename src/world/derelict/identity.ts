import { MAX_DANGER } from "../../content/dangers.ts";
import { HULLS, type HullKind } from "../../content/hulls.ts";
import { ALL_PEOPLES, type People } from "../../content/peoples.ts";
import { Dice } from "../../core/dice.ts";
import type { Seed } from "../../core/seed.ts";
import { namesOf } from "../../core/tables.ts";
import { rollName } from "../names/name.ts";

/** What a wreck's beacon tells you, known without building it. */
export interface Identity {
  name: string;
  people: People;
  hull: HullKind;
  danger: number;
  /** 0, 1 or 2: the short, middling or long form of its hull. */
  size: number;
}

export interface WreckOptions {
  people?: People;
  danger?: number;
  /** Keeps to the shortest forms of the smaller hulls. */
  compact?: boolean;
}

/** Fixing the people or the danger shifts none of the other rolls. */
export function identifyWreck(seed: Seed, path: string, options: WreckOptions = {}): Identity {
  const dice = Dice.at(seed, `${path}/identity`);
  const rolled = { people: dice.pick(ALL_PEOPLES), danger: dice.int(1, MAX_DANGER) };
  const people = options.people ?? rolled.people;
  const danger = options.danger ?? rolled.danger;
  const hulls = namesOf(HULLS).filter((kind) => HULLS[kind].compact || !options.compact);
  const hull = dice.pickBy(hulls, (kind) => HULLS[kind].builders[people] ?? 0);
  // The worse wrecks tend to be the bigger ones.
  const size = Math.floor(dice.between(0, 2) + (danger - 1) / (MAX_DANGER - 1));
  const name = rollName(dice, people, "ship");
  return { name, people, hull, danger, size: options.compact ? 0 : size };
}
