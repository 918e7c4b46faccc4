/** How the source is bundled, whether for an executable or for the package. */
import { compressAssets } from "./compress-assets.ts";
import { leanCommander } from "./lean-commander.ts";
import { staticTerminalKit } from "./static-terminal-kit.ts";

/** Gives the paths of the files that went into it. */
export async function bundle(entry: string, output: Partial<Bun.BuildConfig>): Promise<string[]> {
  const { metafile } = await Bun.build({
    entrypoints: [entry],
    target: "bun",
    // Names are kept, so that a crash report says which functions it happened in.
    minify: { whitespace: true, syntax: true, identifiers: false },
    format: "esm",
    // A command then loads only the chunks that it imports, and none of the game.
    splitting: true,
    // Each chunk costs time to load, so small ones are folded into others where that is safe.
    minChunkSize: 16_384,
    plugins: [staticTerminalKit, leanCommander, compressAssets],
    metafile: true,
    ...output,
  });
  if (!metafile) throw new Error(`Bun didn't say what went into ${entry}`);
  return Object.keys(metafile.inputs);
}
