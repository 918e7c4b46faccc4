/** One of the engine's effects, powers, traits or traps, with its parameters in any order. */
import type { Signature } from "../../../content/vault/calls.ts";
import { CONDITIONS } from "../../../content/vault/conditions.ts";
import { exactly, type Roll } from "../../../content/vault/rolls.ts";
import { ITEM_CLASSES } from "../../../content/vault/rules.ts";
import { namesOf } from "../../../core/tables.ts";
import { type Argument, mapped, oneOf, spelt } from "../grammar/arguments.ts";
import { type Cursor, folded, keywordOf } from "../grammar/cursor.ts";
import { CHANCE, dice } from "../grammar/numbers.ts";
import type { Token } from "../grammar/tokens.ts";
import { WORD } from "../grammar/wording.ts";
import type { Call } from "../types.ts";

const MOST_AMOUNT = 10_000;
const LIKE_A_NUMBER = /^[+-]?d?\d/i;
const LIKE_A_CHANCE = /[%/]/;

export const ITEM_CLASS = oneOf("CLASS", "a class of item", ITEM_CLASSES);

type WordKind = NonNullable<Signature["words"]>;

export const WORDS: Record<WordKind, Argument<string>> = {
  conditions: oneOf("CONDITION", "a condition", namesOf(CONDITIONS)),
  classes: ITEM_CLASS,
  element: mapped(WORD, ({ text }) => folded(text)),
};

/** An example of the word that these can't do without. */
const NEEDED_WORDS: Partial<Record<WordKind, string>> = {
  conditions: "a condition, such as blind",
  element: "an element, such as fire",
};

type Given = Partial<Pick<Call<string>, "amount" | "chance">> & { words: string[] };

/** The name that is being given its parameters. */
interface Callee extends Signature {
  name: string;
  amounts: Argument<Roll>;
}

export function call<Name extends string>(
  shape: string,
  what: string,
  signatures: Readonly<Record<Name, Signature>>,
  leastAmount = 0,
): Argument<Call<Name>> {
  const names = oneOf(shape, what, namesOf(signatures));
  const amounts = dice(leastAmount, MOST_AMOUNT);
  return {
    shape,
    read(cursor) {
      const name = names.read(cursor);
      const given =
        name && parametersOf({ ...signatures[name], name: spelt(name), amounts }, cursor);
      if (!name || !given) return skipNumbers(cursor);
      const { amount = exactly(0), chance = 1 } = signatures[name];
      return { name, amount, chance, ...given };
    },
  };
}

function parametersOf(callee: Callee, cursor: Cursor): Given | undefined {
  let given: Given | undefined = { words: [] };
  for (let token = cursor.nextInField; given && token; token = cursor.nextInField) {
    if (isNumber(token)) given = withNumber(callee, given, token, cursor);
    else if (callee.words && takesWord(callee.words, given, token)) {
      given = withWord(callee.words, given, cursor);
    } else break;
  }
  const needed = callee.words && NEEDED_WORDS[callee.words];
  if (!needed || given?.words.length !== 0) return given;
  return cursor.faults.add(cursor.gap, `${callee.name} needs ${needed}.`);
}

function withNumber(callee: Callee, given: Given, token: Token, cursor: Cursor): Given | undefined {
  const key = LIKE_A_CHANCE.test(token.text) ? "chance" : "amount";
  if (callee[key] === undefined || key in given) {
    const problem = `${callee.name} takes ${key in given ? "only one" : "no"} ${key}.`;
    const wantsChance = key === "amount" && callee.chance !== undefined;
    return cursor.faults.add(token, problem, wantsChance ? "Write a chance like 15%." : undefined);
  }
  const value = (key === "chance" ? CHANCE : callee.amounts).read(cursor);
  return value === undefined ? undefined : { ...given, [key]: value };
}

function withWord(kind: WordKind, given: Given, cursor: Cursor): Given | undefined {
  const word = WORDS[kind].read(cursor);
  return word === undefined ? undefined : { ...given, words: [...new Set([...given.words, word])] };
}

function takesWord(kind: WordKind, given: Given, token: Token): boolean {
  return keywordOf(token) !== "," && (kind !== "element" || given.words.length === 0);
}

/** After a fault, so that what is left of the parameters isn't taken for more names. */
function skipNumbers(cursor: Cursor): undefined {
  while (isNumber(cursor.nextInField)) cursor.advance();
}

function isNumber(token: Token | undefined): boolean {
  return LIKE_A_NUMBER.test(keywordOf(token));
}
