/** What an option is, and the kinds that take a word or nothing. */
import { listed } from "../core/words.ts";
import { unknownWord } from "./errors.ts";

export interface Option<Value> {
  /** As help shows it: "-n, --count <count>". Without a `<value>` it is a switch. */
  flags: string;
  /** For help, where `{}` stands for the list of choices. */
  about: string;
  /** Every value allowed, where they can be listed. */
  choices?: readonly string[];
  /** Reads what was typed: undefined if the option was left out, "" for a switch that was given. */
  read(typed: string | undefined): Value;
}

/** The options of a command, under the names that their values go by. */
export type Options<Values> = { [Name in keyof Values]: Option<Values[Name]> };

/** The same option with no default: it reads as undefined if it is left out. */
export function withoutDefault<Value>(option: Option<Value>): Option<Value | undefined> {
  return { ...option, read: (typed) => (typed === undefined ? undefined : option.read(typed)) };
}

/** What errors call an option: "-n" for "-n, --count <count>". */
export function firstFlagOf(flags: string): string {
  return flags.replace(/[, ].*/, "");
}

export function switchOption(flags: string, about: string): Option<boolean> {
  return { flags, about, read: (typed) => typed !== undefined };
}

export function choiceOption<Choice extends string>(
  flags: string,
  about: string,
  choices: readonly Choice[],
): Option<Choice | undefined> {
  const read = (typed: string | undefined) =>
    typed === undefined ? typed : readChoice(flags.replace(/.*--| <.*/g, ""), typed, choices);
  return { flags, about, choices, read };
}

/** One of some lower-case words, however it is cased or spaced: "High House" is high-house. */
export function readChoice<Choice extends string>(
  what: string,
  typed: string,
  choices: readonly Choice[],
): Choice {
  const word = typed.trim().toLowerCase().replace(/[ _]+/g, "-");
  const choice = choices.find((allowed) => allowed === word);
  if (choice === undefined) throw unknownWord(what, typed, choices);
  return choice;
}

/** What help says of an option or an operand, with its choices written in. */
export function aboutOf({ about, choices }: Pick<Option<unknown>, "about" | "choices">): string {
  return choices ? about.replace("{}", listed(choices, "or")) : about;
}
