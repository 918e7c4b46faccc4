import type { BunPlugin } from "bun";

/**
 * Importing `node:process` opens all three standard streams, and `node:child_process` loads the code
 * behind them, which every command would wait for. Commander needs only the global
 * `process`, and spawns nothing unless a subcommand is another program, which none of ours is.
 */
const REPLACEMENTS = {
  "import process from 'node:process';": "",
  "import childProcess from 'node:child_process';": "const childProcess = undefined;",
};

export const leanCommander: BunPlugin = {
  name: "lean-commander",
  setup(build) {
    build.onLoad({ filter: /commander[\\/]lib[\\/]command\.js$/ }, async ({ path }) => {
      let contents = await Bun.file(path).text();
      for (const [line, replacement] of Object.entries(REPLACEMENTS)) {
        if (!contents.includes(line)) throw new Error(`${path} no longer has: ${line}`);
        contents = contents.replace(line, replacement);
      }
      return { contents, loader: "js" };
    });
  },
};
