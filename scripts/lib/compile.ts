/** Compiles src/main.ts to the one executable, dist/orrery. */
import { mkdirSync, renameSync, rmSync, utimesSync } from "node:fs";
import { staticTerminalKit } from "./static-terminal-kit.ts";

const EXECUTABLE = "dist/orrery";
/** Leaves out the parts of Bun that go unused. Bun's types don't have these options yet. */
const TRIM = { trim: true, trimLocales: ["en"] };

const started = new Date();
const unfinished = `${EXECUTABLE}.${process.pid}`;
mkdirSync("dist", { recursive: true });

await Bun.build({
  entrypoints: ["src/main.ts"],
  // Names are kept, so that a crash report says which functions it happened in.
  minify: { whitespace: true, syntax: true, identifiers: false },
  bytecode: true,
  format: "esm",
  sourcemap: "inline",
  plugins: [staticTerminalKit],
  compile: {
    ...TRIM,
    outfile: unfinished,
    // Otherwise the game would run whatever a bunfig.toml in the player's folder preloads.
    autoloadDotenv: false,
    autoloadBunfig: false,
  },
});

// The executable has its own copy of the source map.
rmSync(`${unfinished}.map`, { force: true });
// Dated from the start, so that a file edited during the build still counts as newer.
utimesSync(unfinished, started, started);
renameSync(unfinished, EXECUTABLE);
