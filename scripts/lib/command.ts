/** Builds dist/command: the package's command, as JavaScript that `bin/orrery` runs on any machine. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import { leanCommander } from "./lean-commander.ts";
import { buildInto } from "./staging.ts";
import { staticTerminalKit } from "./static-terminal-kit.ts";

await buildInto("dist", ["command"], async (folder) => {
  await Bun.build({
    entrypoints: ["src/packaged.ts"],
    target: "bun",
    minify: { whitespace: true, syntax: true, identifiers: false },
    splitting: true,
    minChunkSize: 16_384,
    sourcemap: "linked",
    plugins: [staticTerminalKit, leanCommander],
    outdir: join(folder, "command"),
  });
  rmSync("dist/command", { recursive: true, force: true });
});
