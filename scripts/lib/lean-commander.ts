import { basename } from "node:path";
import type { BunPlugin } from "bun";

const STRIP_CODES = {
  "import { stripVTControlCharacters } from 'node:util';":
    "const stripVTControlCharacters = Bun.stripANSI;",
};

/**
 * Every command would wait for these modules to load, and `node:process` opens all three standard
 * streams. Commander needs only the global `process`, and spawns nothing unless a subcommand is
 * another program, which none of ours is.
 */
const REPLACEMENTS: Record<string, Record<string, string>> = {
  "command.js": {
    ...STRIP_CODES,
    "import process from 'node:process';": "",
    "import childProcess from 'node:child_process';": "const childProcess = undefined;",
  },
  "help.js": STRIP_CODES,
};

export const leanCommander: BunPlugin = {
  name: "lean-commander",
  setup(build) {
    build.onLoad({ filter: /commander[\\/]lib[\\/](command|help)\.js$/ }, async ({ path }) => {
      let contents = await Bun.file(path).text();
      for (const [line, replacement] of Object.entries(REPLACEMENTS[basename(path)] ?? {})) {
        if (!contents.includes(line)) throw new Error(`${path} no longer has: ${line}`);
        contents = contents.replace(line, replacement);
      }
      return { contents, loader: "js" };
    });
  },
};
