/** The manual page, in the roff of man(7). */
import { version } from "../../../package.json";
import type { Command, Example } from "../command.ts";
import { type Operand, usageOf } from "../operands.ts";
import { aboutOf } from "../options.ts";
import { BUILT_IN_FLAGS, type Flag, ownFlagsOf, spellingsOf, type Table } from "./table.ts";

const EXIT_STATUS = {
  0: "Success, or the reader closed the pipe.",
  1: "A failure, such as a full disk.",
  2: "A wrong call.",
};

const ENVIRONMENT = {
  NO_COLOR: "Turns colour off, unless FORCE_COLOR or --color says otherwise.",
  FORCE_COLOR: "Colours even a pipe, unless it is 0 or --color says otherwise.",
  ORRERY_COLORS: "24-bit, 256 or 16: how many colours the terminal has. In the game, also none.",
  ORRERY_ASCII: "1 has the game draw in ASCII for this run, and 0 stops it.",
  ORRERY_SCREEN_READER: "1 has the game give words in place of pictures, and 0 stops it.",
};

const FILES = {
  "$XDG_DATA_HOME/orrery/saves/": "A save for each character; by default under ~/.local/share.",
  "$XDG_DATA_HOME/orrery/{runs,scores,morgue,recordings}/": "Mines and vaults played alone.",
  "$XDG_CONFIG_HOME/orrery/config.toml": "Settings and keys; by default under ~/.config.",
  "$XDG_STATE_HOME/orrery/errors.log": "Crash reports; by default under ~/.local/state.",
};

export function manPage({ play, commands }: Table): string {
  const shared = sharedFlags(commands);
  const lines = [
    `.TH ORRERY 1 "" "orrery ${version}" "User Commands"`,
    // Unjustified and unhyphenated, so that no option or value is split.
    ".ad l",
    ".nh",
    ".SH NAME",
    "orrery \\- a game of salvage, flight and trade, and its generators",
    ".SH SYNOPSIS",
    `${bold("orrery")} [${italic("options")}]`,
    ".br",
    `${bold("orrery")} ${italic("command")} [${italic("options")}]`,
    ".SH DESCRIPTION",
    escaped(play.summary),
    ...play.examples.flatMap(example),
    ".SH OPTIONS",
    ...[...ownFlagsOf(play), ...BUILT_IN_FLAGS].flatMap(option),
    ".SS Of every generator that takes a seed",
    ...shared.flatMap(option),
    ".SH COMMANDS",
    ...commands.flatMap((command) => subsection(command, shared)),
    ...glossary("EXIT STATUS", EXIT_STATUS),
    ...glossary("ENVIRONMENT", ENVIRONMENT),
    ...glossary("FILES", FILES),
  ];
  return `${lines.join("\n")}\n`;
}

/** Those that are the same for every generator that takes a seed. */
function sharedFlags(commands: readonly Command[]): Flag[] {
  const [first = [], ...others] = commands.map(ownFlagsOf).filter(takesSeeds);
  return first.filter((flag) => others.every((flags) => isAmong(flag, flags)));
}

function takesSeeds(flags: Flag[]): boolean {
  return flags.some(({ names }) => names.includes("--seeds"));
}

function isAmong({ names, about }: Flag, flags: Flag[]): boolean {
  return flags.some((other) => other.names[0] === names[0] && other.about === about);
}

function subsection(command: Command, shared: Flag[]): string[] {
  const { operands = [] } = command;
  const heading = ["orrery", spellingsOf(command).join("|"), ...operands.map(usageOf)].join(" ");
  const own = ownFlagsOf(command);
  const flags = takesSeeds(own) ? own.filter((flag) => !isAmong(flag, shared)) : own;
  return [
    `.SS ${escaped(heading)}`,
    escaped(`${command.summary}.`),
    ...operands.flatMap(operand),
    ...flags.flatMap(option),
    ...command.examples.flatMap(example),
  ];
}

function operand(each: Operand<unknown>): string[] {
  return [".TP", italic(each.name), escaped(aboutOf(each))];
}

function option({ names, value, about }: Flag): string[] {
  return [".TP", names.map(bold).join(", ") + (value ? ` ${italic(value)}` : ""), escaped(about)];
}

function example({ call, about }: Example): string[] {
  return [".PP", escaped(`${about}:`), ".RS 4", bold(`orrery ${call}`.trimEnd()), ".RE"];
}

function glossary(title: string, entries: Record<string, string>): string[] {
  const items = Object.entries(entries).flatMap(([term, text]) => [
    ".TP",
    bold(term),
    escaped(text),
  ]);
  return [`.SH ${title}`, ...items];
}

function bold(text: string): string {
  return `\\fB${escaped(text)}\\fR`;
}

function italic(text: string): string {
  return `\\fI${escaped(text)}\\fR`;
}

/** What roff would obey, or would set as a typographer's mark that no shell accepts. */
const ESCAPES: Record<string, string> = {
  "\\": "\\e",
  "-": "\\-",
  "'": "\\(aq",
  '"': "\\(dq",
  "`": "\\(ga",
  "~": "\\(ti",
  "^": "\\(ha",
};

function escaped(text: string): string {
  return text
    .replace(/[-\\'"`~^]/g, (mark) => ESCAPES[mark] ?? mark)
    .replace(/[^ -~]/gu, (character) => `\\[u${hexOf(character)}]`)
    .replace(/^\./, "\\&.");
}

function hexOf(character: string): string {
  return (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
}
