/** The bare words that follow a command's name, each known by its place. */
import { UsageError } from "./errors.ts";
import { aboutOf, readChoice } from "./options.ts";

export interface Operand<Value> {
  /** What help and errors call it: "shell". */
  name: string;
  /** For help, where `{}` stands for the list of choices. It reads on from "give". */
  about: string;
  /** Every value allowed, where they can be listed. */
  choices?: readonly string[];
  /** What it is the path of, for a shell to complete. */
  path?: "file" | "folder";
  /** Those that may be left out come last. */
  isOptional?: boolean;
  /** Reads what was typed: undefined if the operand was left out. */
  read(typed: string | undefined): Value;
}

/** One of some lower-case words, however it is cased. */
export function choiceOperand<Choice extends string>(
  name: string,
  choices: readonly Choice[],
): Operand<Choice> {
  return required({ name, about: "{}", choices }, (typed) => readChoice(name, typed, choices));
}

export function pathOperand(path: "file" | "folder", about: string): Operand<string> {
  return required({ name: path, about, path }, (typed) => typed);
}

export function optional<Value>(operand: Operand<Value>): Operand<Value | undefined> {
  const read = (typed: string | undefined) => (typed === undefined ? typed : operand.read(typed));
  return { ...operand, isOptional: true, read };
}

/** As a usage line shows it: "<shell>", or "[shell]" if it may be left out. */
export function usageOf({ name, isOptional }: Operand<unknown>): string {
  return isOptional ? `[${name}]` : `<${name}>`;
}

function required<Value>(
  operand: Omit<Operand<Value>, "read">,
  readWord: (typed: string) => Value,
): Operand<Value> {
  const read = (typed: string | undefined) => {
    if (!typed) throw new UsageError(`missing ${operand.name}; give ${aboutOf(operand)}`);
    return readWord(typed);
  };
  return { ...operand, read };
}
