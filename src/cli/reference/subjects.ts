/** What `schema` and `completions` can be asked for. */
import { choiceOperand, type Operand } from "../operands.ts";

const GENERATORS = [
  "names",
  "weapons",
  "armour",
  "ship",
  "galaxy",
  "system",
  "town",
  "sky",
  "dungeon",
  "mine",
] as const;
const SHELLS = ["bash", "zsh", "fish"] as const;

export type Generator = (typeof GENERATORS)[number];
export type Shell = (typeof SHELLS)[number];

const GENERATOR_CHOICE = choiceOperand("command", GENERATORS);

export const GENERATOR_OPERAND: Operand<Generator> = {
  ...GENERATOR_CHOICE,
  read: (typed) => GENERATOR_CHOICE.read(typed === "armor" ? "armour" : typed),
};
export const SHELL_OPERAND = choiceOperand("shell", SHELLS);
