/** The options that pick out a mine. Each is undefined if it is left out. */
import type { Size } from "../../core/geometry.ts";
import { UsageError } from "../errors.ts";
import { MINE_NAME_OPTION, MINE_SIZE_OPTION } from "../generators/mine-options.ts";
import { type Option, switchOption, withoutDefault } from "../options.ts";

/** It reads as a name in its one spelling, or as "random". */
export function nameOption(about: string): Option<string | undefined> {
  const read = (typed: string | undefined) =>
    typed === undefined ? typed : (MINE_NAME_OPTION.read(typed) ?? "random");
  return { ...MINE_NAME_OPTION, about, read };
}

export function sizeOption(about: string): Option<Size | undefined> {
  return withoutDefault({ ...MINE_SIZE_OPTION, about });
}

export function dailyOption(about: string): Option<boolean> {
  return switchOption("--daily", about);
}

export interface MineChoice {
  name: string | undefined;
  size: Size | undefined;
  isDaily: boolean;
}

export function checkDaily({ name, size, isDaily }: MineChoice): void {
  if (!isDaily || !(name || size)) return;
  const flag = name ? "--name" : "--size";
  throw new UsageError(`--daily can't go with ${flag}: today's mine is the same for everyone`);
}
