/** Commands that between them take every kind of operand. */
import { choiceOperand, optional, pathOperand } from "../../src/cli/operands.ts";
import { choiceOption, switchOption } from "../../src/cli/options.ts";

export const COPY = {
  name: "copy",
  summary: "Copy a file",
  examples: [],
  operands: [
    choiceOperand("way", ["link", "move"]),
    pathOperand("file", "the file to copy"),
    pathOperand("folder", "the folder to put it in"),
  ],
  options: [
    choiceOption("--mode <mode>", "{}", ["keep", "merge"]),
    switchOption("--quiet", "say nothing"),
  ],
};

export const LIST = {
  name: "list",
  summary: "List the copies",
  examples: [],
  operands: [optional(choiceOperand("age", ["old", "new"]))],
  options: [],
};
