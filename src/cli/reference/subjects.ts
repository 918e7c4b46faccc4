/** What `schema` and `completions` can be asked for. */
import { choiceOperand, type Operand } from "../operands.ts";

const JSON_COMMANDS = [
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
  "scores",
  "doctor",
] as const;
const SHELLS = ["bash", "zsh", "fish"] as const;

export type JsonCommand = (typeof JSON_COMMANDS)[number];
export type Shell = (typeof SHELLS)[number];

const COMMAND_CHOICE = choiceOperand("command", JSON_COMMANDS);

export const COMMAND_OPERAND: Operand<JsonCommand> = {
  ...COMMAND_CHOICE,
  read: (typed) => COMMAND_CHOICE.read(typed?.toLowerCase() === "armor" ? "armour" : typed),
};
export const SHELL_OPERAND = choiceOperand("shell", SHELLS);
