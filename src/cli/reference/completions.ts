import { bashCompletions } from "./bash.ts";
import { fishCompletions } from "./fish.ts";
import type { Shell } from "./subjects.ts";
import type { Table } from "./table.ts";
import { zshCompletions } from "./zsh.ts";

export const COMPLETIONS: Record<Shell, (table: Table) => string> = {
  bash: bashCompletions,
  zsh: zshCompletions,
  fish: fishCompletions,
};
