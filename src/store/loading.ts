/** Makes the best of a character's save and its kept copy, changing neither. */
import * as v from "valibot";
import type { Seed } from "../core/seed.ts";
import { causeOf } from "./disk/causes.ts";
import { ifPossible, readBounded } from "./disk/files.ts";
import { type Contents, type Decoded, decode, MAX_SAVE_BYTES } from "./format.ts";
import { jsonIn } from "./json.ts";
import { type Problem, SaveError } from "./save-error.ts";
import type { SaveFiles } from "./save-files.ts";
import { peek } from "./schema/parts.ts";
import { SEED } from "./schema/seed.ts";

export interface Loaded extends Pick<Contents, "voyage" | "playedAt" | "notices"> {
  /** The main file as it was found, if it was. */
  bytes: Buffer | undefined;
  /** The main file loaded with nothing lost, so it is fit to become the kept copy. */
  isWhole: boolean;
}

type Reading = { bytes?: Buffer } & (
  | Decoded
  | { kind: "missing" }
  | { kind: "unreadable"; cause: string }
);

export function load(files: SaveFiles): Loaded | SaveError<Problem> {
  const main = read(files.main);
  const from = (contents: Contents, ...first: string[]): Loaded => {
    const { voyage, playedAt, isCrawlLost } = contents;
    const lostCrawl = `The wreck in ${files.name} was damaged. You are as you were before boarding.`;
    const notices = [...first, ...(isCrawlLost ? [lostCrawl] : []), ...contents.notices];
    return { voyage, playedAt, notices, bytes: main.bytes, isWhole: notices.length === 0 };
  };
  if (main.kind === "save" && gamesLostFrom(main) === 0) return from(main);

  const copy = read(files.copy);
  const mayFallBack = ["save", "damaged", "garbled", "missing"].includes(main.kind);
  if (mayFallBack && copy.kind === "save" && gamesLostFrom(copy) < gamesLostFrom(main)) {
    const fault = main.kind === "missing" ? "was missing" : "was damaged";
    return from(copy, `${files.name} ${fault}, so the kept copy was loaded.`);
  }
  if (main.kind === "save") return from(main);
  return refusal(files.name, mayFallBack ? blamed(main, copy) : main, copy.kind === "save");
}

/** Whether loading again would give the same, because the main file is as it was and was enough. */
export function isCurrent({ bytes, isWhole }: Loaded, files: SaveFiles): boolean {
  const now = ifPossible(() => readBounded(files.main, MAX_SAVE_BYTES));
  return isWhole && now !== undefined && bytes?.equals(now) === true;
}

/** The universe that the main file names, if any. Checking the rest would mean making its galaxy. */
export function seedIn(files: SaveFiles): Seed | undefined {
  const bytes = ifPossible(() => readBounded(files.main, MAX_SAVE_BYTES));
  const seed = v.safeParse(SEED, bytes && peek(jsonIn(bytes.toString()).json, "seed"));
  return seed.success ? seed.output : undefined;
}

function gamesLostFrom(reading: Reading): number {
  return reading.kind === "save" ? Number(reading.isCrawlLost) + reading.framesLost : Infinity;
}

function read(path: string): Reading {
  try {
    const bytes = readBounded(path, MAX_SAVE_BYTES);
    return bytes ? { ...decode(bytes), bytes } : { kind: "missing" };
  } catch (error) {
    return { kind: "unreadable", cause: causeOf(error) };
  }
}

/** When the main file is broken or gone and the copy won't load, which says more of why. */
function blamed(main: Reading, copy: Reading): Reading {
  if (copy.kind === "newer") return copy;
  return main.kind !== "damaged" && copy.kind === "damaged" ? copy : main;
}

function refusal(name: string, reading: Reading, hasCopy: boolean): SaveError<Problem> {
  const advice = hasCopy ? " Move it away to play the kept copy." : "";
  switch (reading.kind) {
    case "newer":
      return new SaveError("newer", `${name} is from a newer Orrery. Update to play it.`);
    case "foreign":
    case "garbled":
      return new SaveError("foreign", `${name} isn't an Orrery save, and is left alone.${advice}`);
    case "unreadable":
      return new SaveError("unreadable", `${name} can't be read: ${reading.cause}.${advice}`);
    case "damaged":
      return new SaveError("damaged", `${name} is damaged, with no good copy: ${reading.cause}.`);
    default:
      return new SaveError("missing", `${name} is no longer there.`);
  }
}
