/** `orrery pack check`. */
import { withStandIns } from "../../core/stand-ins.ts";
import { PackError, type PackFolder, readFolder } from "../../store/packs/folder.ts";
import { readPack } from "../../world/pack/read.ts";
import type { ColourChoice } from "../colour.ts";
import { forStdout } from "../coloured-lines.ts";
import { tell, writeVerdict } from "../output.ts";
import { faultLines, summaryLine, tallyLine } from "./report.ts";

export async function checkPack(path: string, colour: ColourChoice | undefined): Promise<number> {
  try {
    return await report(readFolder(path), colour);
  } catch (error) {
    if (!(error instanceof PackError)) throw error;
    return tellProblems(error);
  }
}

/** Resolves to the exit code. */
export async function tellProblems({ problems }: PackError): Promise<number> {
  for (const problem of problems) await tell(`orrery: ${withStandIns(problem)}`);
  return 1;
}

async function report(folder: PackFolder, colour: ColourChoice | undefined): Promise<number> {
  const { pack, faults } = readPack(folder.text);
  const lines = pack ? [summaryLine(pack)] : [...faultLines(faults, folder), tallyLine(faults)];
  return writeVerdict(forStdout(lines, colour), pack ? 0 : 1);
}
