import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { printable } from "../../core/text.ts";
import { type Found, LineFault } from "../../world/dungeon/reading/found.ts";
import { LayoutFinder } from "../../world/dungeon/reading/layouts.ts";
import { UsageError } from "../errors.ts";
import { readLines } from "../lines.ts";
import { isStdinFolder } from "../output/descriptors.ts";
import { tell } from "../output.ts";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

/** What captions call the input. A picture may be shared, so it leaves out the folder. */
export function shortNameOf(from: string): string {
  return from === "-" ? "stdin" : printable(basename(from));
}

/** The layouts in a file, or in stdin for "-", in the groups that they arrive in. */
export async function* readLayouts(from: string): AsyncIterable<Found[]> {
  const name = from === "-" ? "stdin" : printable(from);
  const finder = new LayoutFinder();
  let isEmpty = true;

  /** What comes before a fault is given first. */
  async function* gathered(layouts: Iterable<Found>): AsyncIterable<Found[]> {
    const group: Found[] = [];
    try {
      for (const found of layouts) {
        if (found.doubt) await tell(`orrery: line ${found.line} of ${name} ${found.doubt}`);
        group.push(found);
        isEmpty = false;
      }
    } catch (error) {
      if (!(error instanceof LineFault)) throw error;
      yield group;
      throw new UsageError(`line ${error.line} of ${name} ${error.message}`);
    }
    yield group;
  }

  for await (const lines of readLines(bytesOf(from, name), name)) {
    yield* gathered(lines.values().flatMap((line) => finder.take(line)));
  }
  yield* gathered(finder.end());
  if (isEmpty) await tell(`orrery: ${name} holds no layouts`);
}

async function* bytesOf(from: string, name: string): AsyncIterable<Uint8Array> {
  const unreadable = (reason?: string) => new Error(`can't read ${name}: ${reason}`);
  if (from === "-" && isStdinFolder()) throw unreadable(REASONS.EISDIR);
  try {
    yield* from === "-" ? process.stdin : createReadStream(from);
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw unreadable(REASONS[code] ?? message);
  }
}
