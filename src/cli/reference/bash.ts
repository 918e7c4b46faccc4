import type { Command } from "../command.ts";
import { type Flag, flagsOf, operandsOf, spellingsOf, type Table } from "./table.ts";

/** It needs no bash-completion package, and keeps to what the bash 3.2 of macOS has. */
export function bashCompletions({ play, commands }: Table): string {
  const names = commands.map(({ name }) => name);
  const branches = [
    branch('""', play, names),
    ...commands.map((each) => branch(spellingsOf(each).join(" | "), each, operandsOf(each))),
  ];
  return `# Completions for orrery in bash.
_orrery() {
  local word=\${COMP_WORDS[COMP_CWORD]} previous=\${COMP_WORDS[COMP_CWORD - 1]}
  local command="" at=1 words="" flags="" files="" match
  # Bash splits --format=csv into three words.
  if [[ $word == = ]]; then
    word=""
  elif [[ $previous == = ]]; then
    previous=\${COMP_WORDS[COMP_CWORD - 2]}
  fi
  # Only --seed may come before the command.
  if [[ \${COMP_WORDS[1]} == --seed ]]; then at=3; fi
  if [[ \${COMP_WORDS[2]-} == = ]]; then at=4; fi
  if ((at < COMP_CWORD)); then command=\${COMP_WORDS[at]}; fi

  case $command in
${branches.join("\n")}
  esac

  COMPREPLY=()
  if [[ $files ]]; then
    compopt -o default 2>/dev/null ||
      while IFS= read -r match; do COMPREPLY+=("$match"); done < <(compgen -f -- "$word")
    return 0
  fi
  if [[ $word == -* || ! $words ]]; then words="$words $flags"; fi
  for match in $words; do
    if [[ $match == "$word"* ]]; then COMPREPLY+=("$match"); fi
  done
}
complete -F _orrery orrery
`;
}

function branch(pattern: string, command: Command, words: readonly string[]): string {
  const flags = flagsOf(command);
  const longNames = `flags="${flags.map(({ names }) => names.at(-1)).join(" ")}"`;
  const first = command.name === "" ? "" : "((COMP_CWORD > at + 1)) || ";
  const bareWords = words.length > 0 ? `${first}words="${words.join(" ")}"; ` : "";
  return [
    `    ${pattern})`,
    "      case $previous in",
    ...flags.filter(({ value }) => value).map((flag) => `        ${valueCase(flag)}`),
    `        *) ${bareWords}${longNames} ;;`,
    "      esac",
    "      ;;",
  ].join("\n");
}

function valueCase({ names, choices, takesFile }: Flag): string {
  return `${names.join(" | ")}) ${takesFile ? "files=yes" : `words="${choices.join(" ")}"`} ;;`;
}
