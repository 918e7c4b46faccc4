/** A folder that has been asked for by `--pack`. */
import fs from "node:fs";
import { likeliest, quoted } from "../../core/guesses.ts";
import { lineText } from "../../core/spans.ts";
import { withStandIns } from "../../core/stand-ins.ts";
import { PackError, type PackFolder, readFolder } from "../../store/packs/folder.ts";
import { asKept } from "../../store/packs/kept.ts";
import { PACK_NAMES } from "../../store/packs/pack-names.ts";
import { faultCount, faultText } from "../../world/pack/grammar/faults.ts";
import { readPack } from "../../world/pack/read.ts";
import type { PackText } from "../../world/pack/text.ts";
import { UsageError } from "../errors.ts";
import { tell } from "../output.ts";
import { tellProblems } from "./check.ts";
import { faultLines, tallyLine } from "./report.ts";

interface Refusal {
  /** In brief. */
  problem: string;
  /** Says it in full, and resolves to the exit code. */
  refuse(): Promise<number>;
}

export function openFolder(path: string): { pack: PackText } | Refusal {
  try {
    return checked(readFolder(path));
  } catch (error) {
    if (!(error instanceof PackError)) throw error;
    const refuse = () => {
      refuseSlip(path);
      return tellProblems(error);
    };
    return { problem: withStandIns(error.message), refuse };
  }
}

/** Throws if it is a bare word that names no folder, and so may be a slip for one of our packs. */
export function refuseSlip(typed: string): void {
  if (typed.includes("/") || fs.existsSync(typed)) return;
  const meant = likeliest(typed, PACK_NAMES);
  const guess = meant ? `; did you mean ${meant}?` : "";
  const allowed = `Choose from ${PACK_NAMES.join(", ")} or a pack's folder.`;
  throw new UsageError(`there is no pack or folder ${quoted(typed)}${guess}\n${allowed}`);
}

function checked(folder: PackFolder): { pack: PackText } | Refusal {
  const { faults } = readPack(folder.text);
  const [first] = faults;
  if (!first) return { pack: asKept(folder.text) };
  const refuse = async () => {
    await tell([...faultLines(faults, folder), tallyLine(faults)].map(lineText).join("\n"));
    return 1;
  };
  const count = faultCount(faults);
  return {
    problem: `It has ${count}, which orrery pack check will show. ${faultText(first)}`,
    refuse,
  };
}
