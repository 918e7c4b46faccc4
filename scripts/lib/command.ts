/** Builds dist/command: the package's command, as JavaScript that `bin/orrery` runs on any machine. */
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { notices } from "../releases/notices.ts";
import { bundledPackages } from "../releases/packages.ts";
import { bundle } from "./bundle.ts";
import { buildInto } from "./staging.ts";

await buildInto("dist", ["command"], async (folder) => {
  const outdir = join(folder, "command");
  const inputs = await bundle("src/packaged.ts", { outdir, sourcemap: "linked" });
  writeFileSync(join(outdir, "THIRD-PARTY-LICENSES.txt"), notices(bundledPackages(inputs)));
  // A folder can't be renamed over another that has files in it.
  rmSync("dist/command", { recursive: true, force: true });
});
