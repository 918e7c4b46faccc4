/** What packs are called. */
import { basename, resolve } from "node:path";
import { DOOM } from "../../content/packs/packs.ts";
import { withStandIns } from "../../core/stand-ins.ts";
import type { PackText } from "../../world/pack/types.ts";

export const BUILT_IN: readonly PackText[] = [DOOM];

const LONGEST_NAME = 40;

export function builtIn(name: string): PackText | undefined {
  return BUILT_IN.find((pack) => pack.name === name.toLowerCase());
}

/** A folder with a built-in pack's name gets a slash, so that neither passes for the other. */
export function nameOfFolder(folder: string): string {
  const own = withStandIns(basename(resolve(folder)).normalize()).trim();
  const name = [...own].slice(0, LONGEST_NAME).join("");
  return name === "" || builtIn(name) ? `${name}/` : name;
}
