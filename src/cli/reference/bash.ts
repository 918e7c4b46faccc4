import type { Command } from "../command.ts";
import type { Operand } from "../operands.ts";
import { type Flag, flagsOf, spellingsOf, type Table, valuedFlagsOf } from "./table.ts";

/** It needs no bash-completion package, and keeps to what the bash 3.2 of macOS has. */
export function bashCompletions({ play, commands }: Table): string {
  const names = commands.map(({ name }) => name);
  const branches = [
    branch('""', play, [`words="${names.join(" ")}"`]),
    ...commands.map((each) => branch(spellingsOf(each).join(" | "), each, operandCases(each))),
  ];
  return `# Completions for orrery in bash.

# Prints which operand is being typed, from 1. Its arguments are the options that take a value.
_orrery_place() {
  local place=0 at word previous
  for ((at = 1; at < COMP_CWORD; at++)); do
    word=\${COMP_WORDS[at]} previous=\${COMP_WORDS[at - 1]}
    if [[ $word != -?* && $word != = && " = $* " != *" $previous "* ]]; then ((place += 1)); fi
  done
  echo $place
}

_orrery() {
  local word=\${COMP_WORDS[COMP_CWORD]} previous=\${COMP_WORDS[COMP_CWORD - 1]}
  local command="" at=1 words="" flags="" paths="" match
  # Bash splits --format=csv into three words; before version 4, only as it puts in the match.
  if [[ $word == = ]]; then
    word=""
  elif [[ $previous == = ]]; then
    previous=\${COMP_WORDS[COMP_CWORD - 2]}
  elif [[ $word == --*=* && $COMP_WORDBREAKS == *=* ]]; then
    previous=\${word%%=*} word=\${word#*=}
  fi
  # Only --seed may come before the command.
  if [[ \${COMP_WORDS[1]} == --seed=* ]]; then at=2; fi
  if [[ \${COMP_WORDS[1]} == --seed ]]; then at=3; fi
  if [[ \${COMP_WORDS[2]-} == = ]]; then at=4; fi
  if ((at < COMP_CWORD)); then command=\${COMP_WORDS[at]}; fi

  case $command in
${branches.join("\n")}
  esac

  COMPREPLY=()
  if [[ $paths && ($word != -* || ! $flags) ]]; then
    local setting=default
    if [[ $paths == directory ]]; then setting=dirnames; fi
    compopt -o $setting 2>/dev/null ||
      while IFS= read -r match; do COMPREPLY+=("$match"); done < <(compgen -A $paths -- "$word")
    return 0
  fi
  if [[ $word == -* || ! $words ]]; then words="$words $flags"; fi
  for match in $words; do
    if [[ $match == "$word"* ]]; then COMPREPLY+=("$match"); fi
  done
}

if type compopt &>/dev/null; then
  complete -F _orrery orrery
else
  # Without compopt, this is the only way to have a path quoted.
  complete -o filenames -F _orrery orrery
fi
`;
}

/** `bareWord` is the lines to run where the word being typed is no option's value. */
function branch(pattern: string, command: Command, bareWord: readonly string[]): string {
  const flags = flagsOf(command);
  const longNames = `flags="${flags.map(({ names }) => names.at(-1)).join(" ")}"`;
  return [
    `    ${pattern})`,
    "      case $previous in",
    ...flags.filter(({ value }) => value).map((flag) => `        ${valueCase(flag)}`),
    "        *)",
    ...[longNames, ...bareWord, ";;"].map((line) => `          ${line}`),
    "      esac",
    "      ;;",
  ].join("\n");
}

function operandCases(command: Command): string[] {
  if (!command.operands) return [];
  return [
    `case $(_orrery_place ${valuedFlagsOf(command).join(" ")}) in`,
    ...command.operands.map((operand, at) => `  ${at + 1}) ${offerFor(operand)} ;;`),
    "esac",
  ];
}

function offerFor({ path, choices = [] }: Operand<unknown>): string {
  if (path) return `paths=${path === "folder" ? "directory" : "file"}`;
  return `words="${choices.join(" ")}"`;
}

function valueCase({ names, choices, takesFile }: Flag): string {
  return `${names.join(" | ")}) ${takesFile ? "paths=file" : `words="${choices.join(" ")}"`} ;;`;
}
