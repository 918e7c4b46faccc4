/** How a program becomes one executable, for this machine or another. */
import { leanCommander } from "./lean-commander.ts";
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

/** The Bun for another kind of machine, to build on in place of the one that is running. */
export interface Runtime {
  target: Bun.Build.CompileTarget;
  executablePath: string;
}

/** Gives the paths of the files that went into it. */
export async function compile(
  entry: string,
  outfile: string,
  runtime?: Runtime,
): Promise<string[]> {
  const { metafile } = await Bun.build({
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
    metafile: true,
    compile: {
      ...TRIM,
      ...runtime,
      outfile,
      // Otherwise the game would run whatever a bunfig.toml in the player's folder preloads.
      autoloadDotenv: false,
      autoloadBunfig: false,
    },
  });
  if (!metafile) throw new Error(`Bun didn't say what went into ${outfile}`);
  return Object.keys(metafile.inputs);
}
