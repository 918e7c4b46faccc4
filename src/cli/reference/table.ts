/** The command table, taken apart for those who write it out again. */
import type { Command } from "../command.ts";
import { aboutOf, type Option } from "../options.ts";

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

export function ownFlagsOf({ options }: Command): Flag[] {
  return options.map(flagOf);
}

export function flagsOf(command: Command): Flag[] {
  return [...ownFlagsOf(command), ...BUILT_IN_FLAGS];
}

/** The flags that a value follows, which is then no operand. `--seed` may precede any command. */
export function valuedFlagsOf(command: Command): string[] {
  const own = ownFlagsOf(command).flatMap(({ names, value }) => (value ? names : []));
  return [...new Set(["--seed", ...own])];
}

export function spellingsOf({ name, aliases = [] }: Command): string[] {
  return [name, ...aliases];
}

function flagOf(option: Omit<Option<unknown>, "read">): Flag {
  const { flags, choices = [] } = option;
  const value = /<(.*)>/.exec(flags)?.[1];
  return {
    names: flags.split(/,? /).filter((word) => word.startsWith("-")),
    about: aboutOf(option),
    value,
    choices,
    takesFile: value?.startsWith("file") ?? false,
  };
}
