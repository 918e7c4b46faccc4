/** How a program becomes one executable, for this machine or another. */
import { bundle } from "./bundle.ts";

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
export function compile(entry: string, outfile: string, runtime?: Runtime): Promise<string[]> {
  return bundle(entry, {
    bytecode: true,
    sourcemap: "inline",
    compile: {
      ...TRIM,
      ...runtime,
      outfile,
      // Otherwise the game would run whatever a bunfig.toml in the player's folder preloads.
      autoloadDotenv: false,
      autoloadBunfig: false,
    },
  });
}
