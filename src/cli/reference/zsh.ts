import type { Command } from "../command.ts";
import type { Operand } from "../operands.ts";
import { type Flag, flagsOf, spellingsOf, type Table } from "./table.ts";

/** It works both as a file in `fpath`, and sourced after `compinit`. */
export function zshCompletions({ play, commands }: Table): string {
  const described = commands.map(({ name, summary }) => quoted(`${name}:${summary}`));
  const specs = [...flagsOf(play).flatMap(specsOf), "1: :->command", "*:: :->options"];
  return `#compdef orrery
# Completions for orrery in zsh.
_orrery() {
  local curcontext=$curcontext state state_descr line
  local -A opt_args
  local -a commands=(
    ${described.join("\n    ")}
  )
  _arguments -C -A '-*'${continued(specs, "    ")} && return

  case $state:$words[1] in
    command:*) _describe command commands ;;
${commands.map(branch).join("\n")}
  esac
}

if [[ $funcstack[1] == _orrery ]]; then _orrery "$@"; else compdef _orrery orrery; fi
`;
}

function branch(command: Command): string {
  const { operands = [] } = command;
  const specs = [...flagsOf(command).flatMap(specsOf), ...operands.map(operandSpec)];
  const pattern = spellingsOf(command).map((name) => `options:${name}`);
  return `    ${pattern.join(" | ")})\n      _arguments${continued(specs, "        ")}\n      ;;`;
}

/** One for each of its names. Once either is used, neither is offered again. */
function specsOf({ names, about, value, choices, takesFile }: Flag): string[] {
  const lead = `(${names.join(" ")})`;
  const description = `[${about.replace(/[[\]\\]/g, "\\$&")}]`;
  if (!value) return names.map((name) => lead + name + description);
  const words = choices.length > 0 ? `(${choices.join(" ")})` : " ";
  const argument = `:${value}:${takesFile ? "_files" : words}`;
  return names.map((name) => {
    const joiner = name.startsWith("--") ? "=" : "+";
    return lead + name + joiner + description + argument;
  });
}

function operandSpec({ name, path, choices = [] }: Operand<unknown>, at: number): string {
  const paths = path === "folder" ? "_files -/" : "_files";
  return `${at + 1}:${name}:${path ? paths : `(${choices.join(" ")})`}`;
}

function continued(specs: string[], indent: string): string {
  return specs.map((spec) => ` \\\n${indent}${quoted(spec)}`).join("");
}

function quoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
