import { staticTerminalKit } from "./static-terminal-kit.ts";

/** Leaves out the parts of Bun that go unused. Bun's types don't have these options yet. */
const TRIM = { trim: true, trimLocales: ["en"] };

/** Compiles a program as Orrery is compiled. Source maps are left beside it, and aren't needed. */
export async function compileExecutable(entry: string, outfile: string): Promise<void> {
  await Bun.build({
    entrypoints: [entry],
    // Names are kept, so that a crash report says which functions it happened in.
    minify: { whitespace: true, syntax: true, identifiers: false },
    bytecode: true,
    format: "esm",
    // A command then loads only the chunks that it imports, and none of the game.
    splitting: true,
    sourcemap: "inline",
    plugins: [staticTerminalKit],
    compile: {
      ...TRIM,
      outfile,
      // Otherwise the game would run whatever a bunfig.toml in the player's folder preloads.
      autoloadDotenv: false,
      autoloadBunfig: false,
    },
  });
}
