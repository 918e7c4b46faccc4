/** A pack as a folder on the player's disk, however their editor saved it. */
import fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { encodingOf } from "../../core/encoding.ts";
import { likeliest } from "../../core/guesses.ts";
import { listed } from "../../core/words.ts";
import { eachOf } from "../../world/pack/grammar/fields.ts";
import { LARGEST_FILE } from "../../world/pack/read.ts";
import { PACK_FILES, type PackFile, type PackText } from "../../world/pack/text.ts";
import { causeOf, isAbsence } from "../disk/causes.ts";
import { ifPossible, readBounded } from "../disk/files.ts";
import { nameOfFolder } from "./names.ts";

/** Why a folder gives no pack. The message is the first of the problems, which are whole sentences. */
export class PackError extends Error {
  constructor(readonly problems: readonly string[]) {
    super(problems[0]);
  }
}

export interface PackFolder {
  text: PackText;
  /** Each file as it is spelt on the disk. */
  paths: Record<PackFile, string>;
}

/** Throws a `PackError` with every file that can't be read. It doesn't look for faults in them. */
export function readFolder(folder: string): PackFolder {
  const names = namesAt(folder);
  if (!names.some(isPackFile)) {
    throw new PackError([`${folder} holds no pack: it has no ${listed(PACK_FILES, "or")}.`]);
  }
  const problems: string[] = [];
  const found = eachOf(PACK_FILES, (file) => {
    try {
      const path = join(folder, spellingOf(file, names, folder));
      return { path, text: decoded(bytesAt(path)) };
    } catch (error) {
      if (!(error instanceof PackError)) throw error;
      problems.push(...error.problems);
      return { path: "", text: "" };
    }
  });
  if (problems.length > 0) throw new PackError(problems);
  const files = eachOf(PACK_FILES, (file) => found[file].text);
  const paths = eachOf(PACK_FILES, (file) => found[file].path);
  return { text: { name: nameOfFolder(folder), files }, paths };
}

export function isPackFile(name: string): boolean {
  return PACK_FILES.some((file) => file === name.toLowerCase());
}

function namesAt(folder: string): string[] {
  try {
    return fs.readdirSync(folder).sort();
  } catch (error) {
    if (!isAbsence(error)) throw new PackError([`${folder} can't be read: ${causeOf(error)}.`]);
    if (!fs.existsSync(folder)) throw new PackError([`There is no folder ${folder}.`]);
    const advice = isPackFile(basename(folder))
      ? `Give the folder that it is in: ${dirname(folder)}`
      : `A pack is a folder with ${listed(PACK_FILES)}.`;
    throw new PackError([`${folder} isn't a folder. ${advice}`]);
  }
}

function spellingOf(file: PackFile, names: readonly string[], folder: string): string {
  const alike = names.filter((name) => name.toLowerCase() === file);
  if (alike.length > 1) {
    throw new PackError([`${folder} has ${listed(alike)}, which differ only in case. Keep one.`]);
  }
  if (alike[0]) return alike[0];
  const meant = names.find((name) => !isPackFile(name) && isLike(file, name));
  const advice = meant ? `Should ${meant} have that name?` : "A pack needs all four of its files.";
  throw new PackError([`${join(folder, file)} is missing. ${advice}`]);
}

/** An editor may have added an ending of its own, or a slip changed a letter or two. */
function isLike(file: PackFile, name: string): boolean {
  const stemOf = (whole: string) => whole.replace(/\..*/, "");
  return likeliest(stemOf(name), [stemOf(file)]) !== undefined;
}

function bytesAt(path: string): Uint8Array {
  const size = ifPossible(() => fs.statSync(path).size) ?? 0;
  if (size > LARGEST_FILE) throw new PackError([`${path} is over 4 MB, the most that it may be.`]);
  try {
    const bytes = readBounded(path, LARGEST_FILE);
    if (!bytes) throw new Error("it is a link to nothing");
    return bytes;
  } catch (error) {
    throw new PackError([`${path} can't be read: ${causeOf(error)}.`]);
  }
}

/** Accented text in Windows-1252 is never valid UTF-8, so whatever isn't is taken for that. */
function decoded(bytes: Uint8Array): string {
  const strictly = () => new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  return ifPossible(strictly) ?? new TextDecoder("windows-1252").decode(bytes);
}
