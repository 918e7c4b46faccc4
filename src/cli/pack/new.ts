/** `orrery pack new`. */
import { withStandIns } from "../../core/stand-ins.ts";
import { writeCopy } from "../../store/packs/copy.ts";
import { BUILT_IN } from "../../store/packs/names.ts";
import type { PackName } from "../../store/packs/pack-names.ts";
import { PACK_FILES, type PackFile } from "../../world/pack/text.ts";
import { writeAll } from "../output.ts";
import { asArgument } from "./paths.ts";

const CONTENTS: Readonly<Record<PackFile, string>> = {
  "init.cfg": "the title, the rules and the starting kit",
  "cre.cfg": "the hero and the creatures",
  "item.cfg": "weapons, armour, potions and the rest",
  "lvl.cfg": "branches, levels and traps",
};

export async function newPack(folder: string, from: PackName): Promise<number> {
  const pack = BUILT_IN[from];
  writeCopy(pack, folder);
  const lines = [
    `Copied ${pack.name} to ${withStandIns(folder)}. Its comments say what each line does.`,
    "",
    ...PACK_FILES.map((file) => `  ${file.padEnd(10)}${CONTENTS[file]}`),
    "",
    "Change something, then:",
    "",
    `  orrery pack check ${asArgument(folder)}`,
    `  orrery play vault --pack ${asArgument(folder)}`,
    "",
    'The page "Packs" in the game\'s manual opens with a five-minute first mod.',
  ];
  await writeAll(lines.map((line) => `${line}\n`));
  return 0;
}
