/** The bare words that follow `schema` and `completions`. Each is short for an option. */
import { isNameIn } from "../../core/tables.ts";
import { choiceOption, type Option } from "../options.ts";

const GENERATORS = [
  "names",
  "weapons",
  "armour",
  "ship",
  "galaxy",
  "system",
  "town",
  "dungeon",
] as const;
const SHELLS = ["bash", "zsh", "fish"] as const;

export type Generator = (typeof GENERATORS)[number];
export type Shell = (typeof SHELLS)[number];

const ABOUT = "{}; the word alone will do";
const GENERATOR_CHOICE = choiceOption("--command <command>", ABOUT, GENERATORS);

export const GENERATOR_OPERAND: Option<Generator | undefined> = {
  ...GENERATOR_CHOICE,
  read: (typed) => GENERATOR_CHOICE.read(typed === "armor" ? "armour" : typed),
};
export const SHELL_OPERAND = choiceOption("--shell <shell>", ABOUT, SHELLS);

const OPERANDS = { schema: GENERATOR_OPERAND, completions: SHELL_OPERAND };

export function operandOf(command: string): Option<unknown> | undefined {
  return isNameIn(OPERANDS, command) ? OPERANDS[command] : undefined;
}

/** Turns `completions fish` into `completions --shell fish`, and leaves other calls as they are. */
export function withOperandNamed(args: readonly string[]): readonly string[] {
  const [command = "", word = "-"] = args;
  const [flag] = operandOf(command)?.flags.split(" ") ?? [];
  return flag && !word.startsWith("-") ? args.toSpliced(1, 0, flag) : args;
}
