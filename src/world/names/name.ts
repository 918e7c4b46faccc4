import type { NameKind } from "../../content/names/tongue.ts";
import { TONGUES } from "../../content/names/tongues.ts";
import type { People } from "../../content/peoples.ts";
import type { Dice } from "../../core/dice.ts";
import { isDecent } from "./decency.ts";
import { Grammar } from "./grammar.ts";

/** What fits a side panel. Artifacts are named in wider lists. */
export const LONGEST_NAME: Record<NameKind, number> = {
  person: 24,
  ship: 24,
  place: 24,
  star: 24,
  artifact: 28,
};

const STAMMER = /(\w{2,5})\1|(\w)\2\2/i;
/** A word's start said again: "Thirsting Thirst". */
const ECHO = /\b(\w{4}).*\b\1/i;

const grammars: Partial<Record<People, Grammar>> = {};

/**
 * A name in a people's own style, made of ASCII letters, apostrophes, hyphens and spaces. None starts
 * with "The", and an artifact's is a title that doesn't say what shape the thing is.
 */
export function rollName(dice: Dice, people: People, kind: NameKind): string {
  grammars[people] ??= new Grammar(TONGUES[people]);
  for (;;) {
    const name = grammars[people].roll(dice, kind);
    if (name.length <= LONGEST_NAME[kind] && !ECHO.test(name) && readsWell(name)) return name;
  }
}

/** Whether a name is decent, and has no syllable said twice ("Leandand") or tripled letter. */
export function readsWell(name: string): boolean {
  return !STAMMER.test(name) && isDecent(name);
}
