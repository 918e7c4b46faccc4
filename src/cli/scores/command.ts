import { namesOf } from "../../core/tables.ts";
import { COLOUR_OPTION } from "../colour.ts";
import { type Command, readOptions } from "../command.ts";
import { choiceOperand, optional } from "../operands.ts";
import { type Option, switchOption } from "../options.ts";
import { dailyOption, nameOption, sizeOption } from "../play/mine-options.ts";
import { packOption } from "../play/vault-options.ts";
import { SCORED_GAMES } from "./games.ts";

const GAME = optional(choiceOperand("game", namesOf(SCORED_GAMES)));

const IMPORT_OPTION: Option<string | undefined> = {
  flags: "--import <file>",
  about: "verify a friend's recording, and add it to its board",
  read: (typed) => typed,
};

const OPTIONS = {
  name: nameOption("only the mine of this name"),
  size: sizeOption("only mines of this size, as in 40x40"),
  pack: packOption("only the vault of {}, in every version"),
  isDaily: dailyOption("only today's mine and vault"),
  file: IMPORT_OPTION,
  json: switchOption("--json", "print the games as JSON"),
  colour: COLOUR_OPTION,
};

export const SCORES: Command = {
  name: "scores",
  summary: "The score boards of the games played alone, and adding a friend's game to them",
  operands: [GAME],
  options: Object.values(OPTIONS),
  examples: [
    { call: "scores", about: "Every board, the latest first" },
    { call: "scores mines --name Moria", about: "One mine's" },
    { call: "scores vault --daily", about: "Today's games in the vault" },
    { call: "scores --json | jq '.[] | select(.rank == 1).hero'", about: "Who leads each" },
    { call: "scores --import game.orrec", about: "Add a friend's game, if it verifies" },
  ],
  async run(typedFor) {
    const query = { game: GAME.read(typedFor(GAME)), ...readOptions(OPTIONS, typedFor) };
    return (await import("./scores.ts")).scores(query);
  },
};
