/** The command in the package. `bin/orrery` starts it elsewhere, and names the caller's folder first. */
import { tell } from "./cli/output.ts";
import { run } from "./cli/run.ts";

const [folder = ".", ...args] = process.argv.slice(2);

try {
  process.chdir(folder);
} catch {
  await tell("orrery: the current folder is gone, or closed to you");
  process.exit(1);
}
process.exit(await run(args));
