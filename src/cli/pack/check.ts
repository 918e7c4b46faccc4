/** `orrery pack check`. */
import { lineText } from "../../core/spans.ts";
import { withStandIns } from "../../core/stand-ins.ts";
import { PackError, type PackFolder, readFolder } from "../../store/packs/folder.ts";
import { colourDepth } from "../../terminal/colour-depth.ts";
import { readPack } from "../../world/pack/read.ts";
import { type ColourChoice, wantsColour } from "../colour.ts";
import { ansiWriter } from "../formats/ansi.ts";
import { standardOutput, tell, writeAll } from "../output.ts";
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
  const isColoured = wantsColour(colour, standardOutput());
  const written = isColoured ? ansiWriter(colourDepth(process.env)) : lineText;
  // The exit code must tell of faults even if nobody reads them all.
  await writeAll(lines.map((line) => `${written(line)}\n`)).catch((error) => {
    if (pack) throw error;
  });
  return pack ? 0 : 1;
}
