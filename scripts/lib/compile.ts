/** Compiles src/main.ts to the one executable, dist/orrery; or another program in the same way. */
import { basename, dirname, join } from "node:path";
import { leanCommander } from "./lean-commander.ts";
import { buildInto } from "./staging.ts";
import { staticTerminalKit } from "./static-terminal-kit.ts";

/** Large parts of Bun that Orrery never calls, but that trimming keeps unless they are named. */
const UNUSED = [
  "archive",
  "bundler",
  "http3",
  "image",
  "inspector",
  "redis",
  "s3",
  "shell",
  "sql",
  "sqlite",
  "test",
];

/** Leaves out the parts of Bun that go unused. Bun's types don't have this option yet. */
const TRIM = { trim: { locales: ["en"], remove: UNUSED } };

const [entry = "src/main.ts", executable = "dist/orrery"] = process.argv.slice(2);

await buildInto(dirname(executable), [basename(executable)], async (folder) => {
  await Bun.build({
    entrypoints: [entry],
    // Names are kept, so that a crash report says which functions it happened in.
    minify: { whitespace: true, syntax: true, identifiers: false },
    bytecode: true,
    format: "esm",
    // A command then loads only the chunks that it imports, and none of the game.
    splitting: true,
    // Each chunk costs time to load, so small ones are folded into others where that is safe.
    minChunkSize: 16_384,
    sourcemap: "inline",
    plugins: [staticTerminalKit, leanCommander],
    compile: {
      ...TRIM,
      outfile: join(folder, basename(executable)),
      // Otherwise the game would run whatever a bunfig.toml in the player's folder preloads.
      autoloadDotenv: false,
      autoloadBunfig: false,
    },
  });
});
