/** The record of crashes, for a player to send with a bug report. */
import fs from "node:fs";
import { dirname } from "node:path";
import { version } from "../../package.json";
import { printable } from "../core/text.ts";
import { ifPossible, makeFolder, withFile } from "./disk/files.ts";
import { crashLogPath } from "./paths.ts";

const { O_APPEND, O_CREAT, O_NONBLOCK, O_WRONLY } = fs.constants;

/** A log that would pass this size is renamed to end in `.old`, and a new one begun. */
const MAX_LOG_BYTES = 256 * 1024;
const MAX_REPORT_LENGTH = 16 * 1024;

/** Appends a report of whatever was thrown. Returns the log's path, or undefined if it failed. */
export function logCrash(error: unknown, path = crashLogPath()): string | undefined {
  return ifPossible(() => {
    const report = Buffer.from(reportOf(error));
    makeFolder(dirname(path));
    const size = fs.statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    if (size + report.length > MAX_LOG_BYTES) fs.renameSync(path, `${path}.old`);
    withFile(path, O_WRONLY | O_APPEND | O_CREAT | O_NONBLOCK, (file) => {
      fs.writeFileSync(file, report);
    });
    return path;
  });
}

function reportOf(error: unknown): string {
  // Importing it would slow every launch.
  const { inspect } = process.getBuiltinModule("node:util");
  const system = `${process.platform} ${process.arch}`;
  const heading = `${new Date().toISOString()} Orrery ${version} on ${system}`;
  const lines = inspect(error).slice(0, MAX_REPORT_LENGTH).split("\n").map(printable);
  return `${heading}\n${lines.join("\n")}\n\n`;
}
