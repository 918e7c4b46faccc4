/** The commands that describe the others. */
import type { Command, Description } from "../command.ts";
import type { Operand } from "../operands.ts";
import { writeAll } from "../output.ts";
import { COMMAND_OPERAND, SHELL_OPERAND } from "./subjects.ts";
import type { Table } from "./table.ts";

/** `table` is asked for only when one of them runs, since they are in it themselves. */
export function referenceCommands(table: () => Table): Command[] {
  return [
    withOperand(COMMAND_OPERAND, {
      name: "schema",
      summary: "The JSON Schema of what a command prints with --json",
      examples: [{ call: "schema ship > ship.schema.json", about: "For a validator or an editor" }],
      print: async (command) => (await import("./schema.ts")).schemaText(command),
    }),
    withOperand(SHELL_OPERAND, {
      name: "completions",
      summary: "A script that has bash, zsh or fish complete commands and options",
      examples: [
        {
          call: "completions bash > ~/.local/share/bash-completion/completions/orrery",
          about: "For bash, with bash-completion",
        },
        {
          call: "completions zsh > ~/.zfunc/_orrery",
          about: "For zsh, with ~/.zfunc in its fpath",
        },
        { call: "completions fish > ~/.config/fish/completions/orrery.fish", about: "For fish" },
      ],
      print: async (shell) => (await import("./completions.ts")).COMPLETIONS[shell](table()),
    }),
    {
      name: "man",
      summary: "The manual page, in roff",
      options: [],
      examples: [{ call: "man > ~/.local/share/man/man1/orrery.1", about: "For `man orrery`" }],
      run: async () => printed((await import("./man.ts")).manPage(table())),
    },
  ];
}

interface Entry<Choice> extends Description {
  print(choice: Choice): Promise<string>;
}

function withOperand<Choice>(
  operand: Operand<Choice>,
  { print, ...description }: Entry<Choice>,
): Command {
  return {
    ...description,
    operands: [operand],
    options: [],
    run: async (typedFor) => printed(await print(operand.read(typedFor(operand)))),
  };
}

async function printed(text: string): Promise<number> {
  await writeAll([text]);
  return 0;
}
