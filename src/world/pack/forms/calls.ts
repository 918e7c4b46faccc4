/** One of the engine's effects, powers, traits or traps, with its parameters in any order. */
import type { Signature } from "../../../content/vault/calls.ts";
import { CONDITIONS } from "../../../content/vault/conditions.ts";
import { exactly } from "../../../content/vault/rolls.ts";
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

export const WORDS: Record<NonNullable<Signature["words"]>, Argument<string>> = {
  conditions: oneOf("CONDITION", "a condition", namesOf(CONDITIONS)),
  classes: ITEM_CLASS,
  element: mapped(WORD, ({ text }) => folded(text)),
};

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
      if (!name) {
        while (isNumber(cursor.nextInField)) cursor.advance();
        return undefined;
      }
      const signature = signatures[name];
      const given = parametersOf(name, signature, amounts, cursor);
      if (!given) return undefined;
      if (signature.words === "conditions" && given.words.length === 0) {
        return cursor.faults.add(cursor.gap, `${spelt(name)} needs a condition, such as blind.`);
      }
      return {
        name,
        amount: signature.amount ?? exactly(0),
        chance: signature.chance ?? 1,
        ...given,
      };
    },
  };
}

type Given = Partial<Pick<Call<string>, "amount" | "chance">> & { words: string[] };

function parametersOf(
  name: string,
  signature: Signature,
  amounts: ReturnType<typeof dice>,
  cursor: Cursor,
): Given | undefined {
  const given: Given = { words: [] };
  for (let token = cursor.nextInField; token; token = cursor.nextInField) {
    if (isNumber(token)) {
      const number = numberFor(name, signature, given, token, amounts, cursor);
      if (!number) return undefined;
      Object.assign(given, number);
    } else if (signature.words && takesWord(signature, given, token)) {
      const word = WORDS[signature.words].read(cursor);
      if (word === undefined) return undefined;
      given.words = [...new Set([...given.words, word])];
    } else break;
  }
  return given;
}

function numberFor(
  name: string,
  signature: Signature,
  given: Given,
  token: Token,
  amounts: ReturnType<typeof dice>,
  cursor: Cursor,
): Omit<Given, "words"> | undefined {
  const key = LIKE_A_CHANCE.test(token.text) ? "chance" : "amount";
  if (signature[key] === undefined || key in given) {
    cursor.advance();
    const problem = `${spelt(name)} takes ${key in given ? "only one" : "no"} ${key}.`;
    const wantsChance = key === "amount" && signature.chance !== undefined;
    return cursor.faults.add(token, problem, wantsChance ? "Write a chance like 15%." : undefined);
  }
  const value = (key === "chance" ? CHANCE : amounts).read(cursor);
  return value === undefined ? undefined : { [key]: value };
}

function takesWord({ words }: Signature, given: Given, token: Token): boolean {
  return keywordOf(token) !== "," && (words !== "element" || given.words.length === 0);
}

function isNumber(token: Token | undefined): boolean {
  return LIKE_A_NUMBER.test(keywordOf(token));
}
