/** The command table. Parsing, help and errors all read it; a command's own code loads on demand. */
import { type Command, readOptions } from "./command.ts";
import { DOCTOR } from "./doctor/command.ts";
import { GENERATORS } from "./generators/commands.ts";
import { PACK } from "./pack/command.ts";
import { PLAY_ALONE } from "./play/command.ts";
import { referenceCommands } from "./reference/commands.ts";
import { REPLAY } from "./replay/command.ts";
import { SCORES } from "./scores/command.ts";
import { seedOption } from "./seeds.ts";

const PLAY_OPTIONS = { seed: seedOption("make a new character in this universe") };

/** What runs when no command is named. */
export const PLAY: Command = {
  name: "",
  summary:
    "A game of salvage, flight and trade in a galaxy made from one seed. With no command it " +
    "opens the game; the commands print what a seed makes.",
  options: Object.values(PLAY_OPTIONS),
  examples: [
    { call: "", about: "Play" },
    { call: "--seed 1312", about: "Start a character in a friend's universe" },
    { call: "ship --seed 1312", about: "See the first wreck you would board there" },
    { call: "names --help", about: "List a command's options" },
  ],
  async run(typedFor) {
    const options = readOptions(PLAY_OPTIONS, typedFor);
    const { play } = await import("../ui/app.ts");
    return play(options);
  },
};

export const COMMANDS: readonly Command[] = [
  ...GENERATORS,
  PLAY_ALONE,
  SCORES,
  REPLAY,
  PACK,
  DOCTOR,
  ...referenceCommands(() => ({ play: PLAY, commands: COMMANDS })),
];
