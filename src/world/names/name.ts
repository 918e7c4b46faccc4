import type { NameKind } from "../../content/names/tongue.ts";
import { TONGUES } from "../../content/names/tongues.ts";
import type { People } from "../../content/peoples.ts";
import type { Dice } from "../../core/dice.ts";
import { isDecent } from "./decency.ts";
import { Grammar } from "./grammar.ts";

export type { NameKind };

/** What fits a side panel. Artifacts are named in wider lists. */
export const LONGEST_NAME: Record<NameKind, number> = {
  person: 24,
  ship: 24,
  place: 24,
  star: 24,
  artifact: 28,
};

/** A syllable said twice ("Leandand"), a tripled letter, or an echo ("Thirsting Thirst"). */
const STAMMER = /(\w{2,5})\1|(\w)\2\2|\b(\w{4}).*\b\3/i;

const grammars: Partial<Record<People, Grammar>> = {};

/**
 * A name in a people's own style, made of ASCII letters, apostrophes, hyphens and spaces. None starts
 * with "The", and an artifact's is a title that doesn't say what shape the thing is.
 */
export function rollName(dice: Dice, people: People, kind: NameKind): string {
  grammars[people] ??= new Grammar(TONGUES[people]);
  for (;;) {
    const name = grammars[people].roll(dice, kind);
    if (name.length <= LONGEST_NAME[kind] && !STAMMER.test(name) && isDecent(name)) return name;
  }
}
