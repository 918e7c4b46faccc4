/** The standard streams, without `process.stdout`, which takes milliseconds to start. */
import { fstatSync, writeSync } from "node:fs";

export const DESCRIPTORS = { stdin: 0, stdout: 1, stderr: 2 };

export function isTerminal(stream: keyof typeof DESCRIPTORS): boolean {
  try {
    return fstatSync(DESCRIPTORS[stream]).isCharacterDevice() && process[stream].isTTY === true;
  } catch {
    // It has been closed.
    return false;
  }
}

/** A folder on stdin would read as if it were empty, with no error. */
export function isStdinFolder(): boolean {
  return fstatSync(DESCRIPTORS.stdin).isDirectory();
}

/**
 * Writes to standard output for as long as it will take more, and returns the rest. There is a rest
 * only when it is a full pipe that someone has made non-blocking. Any other failure is thrown.
 */
export function writeAtOnce(data: string | Uint8Array): Uint8Array {
  let rest = typeof data === "string" ? Buffer.from(data) : data;
  try {
    while (rest.length > 0) rest = rest.subarray(writeSync(DESCRIPTORS.stdout, rest));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
  }
  return rest;
}
