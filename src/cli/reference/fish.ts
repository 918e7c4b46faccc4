import type { Command } from "../command.ts";
import type { Operand } from "../operands.ts";
import { type Flag, flagsOf, spellingsOf, type Table, valuedFlagsOf } from "./table.ts";

const PREAMBLE = `# Completions for orrery in fish.

# Succeeds if the command typed is among the arguments. Only --seed may come before it.
function __orrery_in
    set -l words (commandline -opc)[2..]
    switch "$words[1]"
        case --seed
            set words $words[3..]
        case '--seed=*'
            set words $words[2..]
    end
    contains -- "$words[1]" $argv
end

# Succeeds if that operand is being typed, counting from 1. Options that take a value follow.
function __orrery_at --argument-names place
    set -l previous
    for word in (commandline -opc)[2..]
        if not string match -qr -- '^-.' $word; and not contains -- "$previous" $argv[2..]
            set place (math $place - 1)
        end
        set previous $word
    end
    test $place = 0; and not contains -- "$previous" $argv[2..]
end

complete -c orrery -f`;

export function fishCompletions({ play, commands }: Table): string {
  const names = commands.map(
    ({ name, summary }) => `${within(play)} -a ${name} -d ${quoted(summary)}`,
  );
  const paragraphs = [names, ...[play, ...commands].map(rulesFor)].map((rules) => rules.join("\n"));
  return `${[PREAMBLE, ...paragraphs].join("\n\n")}\n`;
}

function rulesFor(command: Command): string[] {
  const valued = valuedFlagsOf(command).join(" ");
  const operands = (command.operands ?? []).map(
    (operand, at) => `-n '__orrery_at ${at + 1} ${valued}' ${offerFor(operand)}`,
  );
  const rules = [...flagsOf(command).map(ruleFor), ...operands];
  return rules.map((rule) => `${within(command)} ${rule}`);
}

function offerFor({ path, choices = [] }: Operand<unknown>): string {
  if (path === "file") return "-F";
  return `-a ${quoted(path ? "(__fish_complete_directories)" : choices.join(" "))}`;
}

function within(command: Command): string {
  const spellings = spellingsOf(command).map((name) => name || '""');
  return `complete -c orrery -n '__orrery_in ${spellings.join(" ")}'`;
}

function ruleFor({ names, about, value, choices, takesFile }: Flag): string {
  const words = names.map((name) => name.replace(/^--/, "-l ").replace(/^-(.)$/, "-s $1"));
  if (value) words.push(takesFile ? "-r -F" : "-x");
  // A tab ends each choice with no description, or it would repeat the option's.
  if (choices.length > 0) words.push("-a", quoted(choices.map((word) => `${word}\\t`).join(" ")));
  return [...words, "-d", quoted(about)].join(" ");
}

function quoted(text: string): string {
  return `'${text.replace(/['\\]/g, "\\$&")}'`;
}
