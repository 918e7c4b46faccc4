/** What packs are called. */
import { basename, resolve } from "node:path";
import { PACKS } from "../../content/packs/packs.ts";
import { withStandIns } from "../../core/stand-ins.ts";
import type { PackText } from "../../world/pack/text.ts";
import type { PackName } from "./pack-names.ts";

export const BUILT_IN: Readonly<Record<PackName, PackText>> = PACKS;

const LONGEST_NAME = 40;

export function builtIn(name: string): PackText | undefined {
  return Object.values(BUILT_IN).find((pack) => pack.name === name.toLowerCase());
}

/** A folder with a built-in pack's name gets a slash, so that neither passes for the other. */
export function nameOfFolder(folder: string): string {
  const own = withStandIns(basename(resolve(folder)).normalize()).trim();
  const name = [...own].slice(0, LONGEST_NAME).join("");
  return name === "" || builtIn(name) ? `${name}/` : name;
}

/** For what follows `--pack`, whether or not there is such a folder. */
export function nameOfChoice(typed: string): string {
  return builtIn(typed)?.name ?? nameOfFolder(typed);
}
