/** Compiles src/main.ts to the one executable, dist/orrery. */
import { join } from "node:path";
import { compileExecutable } from "./executable.ts";
import { buildInto } from "./staging.ts";

await buildInto("dist", ["orrery"], (folder) =>
  compileExecutable("src/main.ts", join(folder, "orrery")),
);
