/** The command table, taken apart for those who write it out again. */
import { listed } from "../../core/words.ts";
import type { Command } from "../command.ts";
import type { Option } from "../options.ts";
import { operandOf } from "./operands.ts";

export interface Table {
  /** What runs when no command is named. */
  play: Command;
  commands: readonly Command[];
}

export interface Flag {
  /** Such as "-o" and "--output". */
  names: string[];
  about: string;
  /** What its value is called, unless it is a switch. */
  value: string | undefined;
  choices: readonly string[];
  takesFile: boolean;
}

/** The parser answers these for every command. */
export const BUILT_IN_FLAGS = [
  { flags: "-h, --help", about: "print help" },
  { flags: "-V, --version", about: "print the version" },
].map(flagOf);

export function ownFlagsOf({ name, options }: Command): Flag[] {
  return options.filter((option) => option !== operandOf(name)).map(flagOf);
}

export function flagsOf(command: Command): Flag[] {
  return [...ownFlagsOf(command), ...BUILT_IN_FLAGS];
}

/** The words that may follow a command's name. */
export function operandsOf({ name }: Command): readonly string[] {
  return operandOf(name)?.choices ?? [];
}

export function spellingsOf({ name, aliases = [] }: Command): string[] {
  return [name, ...aliases];
}

function flagOf({ flags, about, choices = [] }: Omit<Option<unknown>, "read">): Flag {
  const value = /<(.*)>/.exec(flags)?.[1];
  return {
    names: flags.split(/,? /).filter((word) => word.startsWith("-")),
    about: about.replace("{}", listed(choices, "or")),
    value,
    choices,
    takesFile: value?.startsWith("file") ?? false,
  };
}
