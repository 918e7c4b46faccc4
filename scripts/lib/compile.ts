/** Compiles src/main.ts to the one executable, dist/orrery; or another program in the same way. */
import { basename, dirname, join } from "node:path";
import { compile } from "./executable.ts";
import { buildInto } from "./staging.ts";

const [entry = "src/main.ts", executable = "dist/orrery"] = process.argv.slice(2);

await buildInto(dirname(executable), [basename(executable)], async (folder) => {
  await compile(entry, join(folder, basename(executable)));
});
