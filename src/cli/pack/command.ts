import { PACK_NAMES, type PackName, USUAL_PACK } from "../../store/packs/pack-names.ts";
import { COLOUR_OPTION } from "../colour.ts";
import { type Command, readOptions } from "../command.ts";
import { UsageError } from "../errors.ts";
import { choiceOperand, pathOperand } from "../operands.ts";
import { choiceOption, type Option, readChoice } from "../options.ts";

const ACTION = choiceOperand("action", ["new", "check"]);
const FOLDER = pathOperand("folder", "the pack's folder");

const FROM: Option<PackName | undefined> = {
  ...choiceOption("--from <pack>", `new: copy {} (default: ${USUAL_PACK})`, PACK_NAMES),
  read: (typed) => (typed === undefined ? typed : readChoice("pack", typed, PACK_NAMES)),
};

const OPTIONS = {
  from: FROM,
  colour: COLOUR_OPTION,
};

export const PACK: Command = {
  name: "pack",
  summary: "Make a vault of your own: copy a pack of text files to edit, or check one for faults",
  operands: [ACTION, FOLDER],
  options: Object.values(OPTIONS),
  examples: [
    { call: "pack new crypt", about: "A commented copy of doom, in the folder crypt" },
    { call: "pack check crypt", about: "Find every fault in it" },
    { call: "play vault --pack crypt", about: "Play it" },
  ],
  async run(typedFor) {
    const action = ACTION.read(typedFor(ACTION));
    const folder = FOLDER.read(typedFor(FOLDER));
    const { from, colour } = readOptions(OPTIONS, typedFor);
    if (action === "new") return (await import("./new.ts")).newPack(folder, from ?? USUAL_PACK);
    if (from) throw new UsageError("--from is for pack new, not pack check");
    return (await import("./check.ts")).checkPack(folder, colour);
  },
};
