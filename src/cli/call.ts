/** Arguments to a command and its options, by way of commander. */
import { CommanderError, Option as Flag, Command as Parser } from "commander";
import { version } from "../../package.json";
import { quoted } from "../core/guesses.ts";
import type { Command, Example, TypedFor } from "./command.ts";
import { COMMANDS, PLAY } from "./commands.ts";
import { UsageError, unknownWord } from "./errors.ts";
import { type Operand, usageOf } from "./operands.ts";
import { aboutOf, type Option } from "./options.ts";

/** A command to run, or the text that answers `--help` or `--version`. */
export type Call = { command: Command; typedFor: TypedFor } | { answer: string };

export function readCall(args: readonly string[]): Call {
  if (args[0] === "help") return readCall([...args.slice(1), "--help"]);
  const { command, rest } = findCommand(args);
  return readCallOf(command, rest);
}

/** `rest` is every argument but the command's name. */
export function readCallOf(command: Command, rest: readonly string[]): Call {
  let answer = "";
  const parser = parserFor(command).configureOutput({
    writeOut: (text) => {
      answer += text;
    },
    outputError: () => {},
  });
  try {
    parser.parse(rest, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return { answer };
    throw new UsageError(error.message.replace(/^error: option '(.*)'.*/, "$1 needs a value"));
  }
  const { operands = [] } = command;
  const words = bareWords(parser, rest).slice(0, operands.length);
  refuseLeftover(parser, parser.args[words.length]);
  return {
    command,
    typedFor: (asked) =>
      "flags" in asked ? typedFor(parser, asked) : words[operands.indexOf(asked)],
  };
}

/** The command is the first word. Only `--seed`, which they all share, may come before it. */
function findCommand(args: readonly string[]): { command: Command; rest: readonly string[] } {
  const isOfSeed = (arg: string, at: number) =>
    /^--seed(=|$)/.test(arg) || args[at - 1] === "--seed";
  const position = args.findIndex((arg, at) => !isOfSeed(arg, at));
  const word = args[position];
  if (word === undefined) return { command: PLAY, rest: args };
  const command = commandCalled(word);
  if (command) return { command, rest: args.toSpliced(position, 1) };
  const known = COMMANDS.map(({ name }) => name);
  if (!word.startsWith("-")) throw unknownWord("command", word, known);
  const late = args.find((arg, at) => !isOfSeed(arg, at) && commandCalled(arg));
  if (late) throw new UsageError(`the command comes before its options: orrery ${late} [options]`);
  return { command: PLAY, rest: args };
}

function commandCalled(word: string): Command | undefined {
  return COMMANDS.find(({ name, aliases }) => name === word || aliases?.includes(word));
}

function parserFor(command: Command): Parser {
  const parser = new Parser(command === PLAY ? "orrery" : `orrery ${command.name}`)
    .description(command.summary)
    .addHelpText("after", () => examplesHelp(command.examples))
    .allowUnknownOption()
    .allowExcessArguments()
    .exitOverride();
  for (const option of command.options) parser.option(option.flags, aboutOf(option));
  for (const { flags } of command.unlisted ?? []) parser.addOption(new Flag(flags).hideHelp());
  parser.version(`orrery ${version}`, "-V, --version", "print the version");
  parser.helpOption("-h, --help", "print this help");
  if (command.operands) listOperands(parser, command.operands);
  if (command === PLAY) listCommands(parser);
  return parser;
}

/** To commander they are all optional, so that each can say for itself what is missing. */
function listOperands(parser: Parser, operands: readonly Operand<unknown>[]): void {
  parser.usage(`[options] ${operands.map(usageOf).join(" ")}`);
  for (const operand of operands) parser.argument(`[${operand.name}]`, aboutOf(operand));
}

function listCommands(parser: Parser): void {
  parser.helpCommand(false).action(() => {});
  for (const { name, aliases = [], operands = [], summary } of COMMANDS) {
    parser
      .command([name, ...operands.map(usageOf)].join(" "))
      .aliases(aliases)
      .description(summary);
  }
}

function examplesHelp(examples: readonly Example[]): string {
  const paragraphs = examples.map(({ call, about }) => `  # ${about}\n  orrery ${call}`.trimEnd());
  return `\nExamples:\n${paragraphs.join("\n\n")}`;
}

/** What is left once options are read, as far as the first unknown one. After `--` none is one. */
function bareWords(parser: Parser, typed: readonly string[]): string[] {
  const literal = typed.includes("--") ? typed.slice(typed.indexOf("--") + 1) : [];
  const end = parser.args.findIndex(
    (word) => word.startsWith("-") && word !== "-" && !literal.includes(word),
  );
  return end < 0 ? parser.args : parser.args.slice(0, end);
}

/** Commander lets unknown words through, so that their errors can match all the others. */
function refuseLeftover(parser: Parser, word: string | undefined): void {
  if (word === undefined) return;
  const [flag = "", value] = word.split("=");
  if (/^--?[a-z]/i.test(flag) && !hasFlag(parser, flag)) {
    const flags = parser.options.flatMap(({ long, hidden }) => (long && !hidden ? [long] : []));
    throw unknownWord("option", flag, [...flags, "--help"]);
  }
  if (value !== undefined && hasFlag(parser, flag)) throw new UsageError(`${flag} takes no value`);
  const isCount = /^\d/.test(word) && hasFlag(parser, "-n");
  const advice = isCount ? "did you forget -n?" : `see ${parser.name()} --help`;
  throw new UsageError(`unexpected argument ${quoted(word)}; ${advice}`);
}

function hasFlag(parser: Parser, word: string): boolean {
  return parser.options.some(({ short, long }) => word === short || word === long);
}

function typedFor(parser: Parser, { flags }: Option<unknown>): string | undefined {
  const typed: string | true | undefined = parser.getOptionValue(new Flag(flags).attributeName());
  if (typed === true) return "";
  // In `--seed --json` the seed has been forgotten, though any text would do for one.
  if (typed && hasFlag(parser, typed)) {
    throw new UsageError(`${flags} needs a value, but ${typed} came next`);
  }
  return typed;
}
