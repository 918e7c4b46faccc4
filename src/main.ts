/** The executable. */
import { run } from "./cli/run.ts";

process.exit(await run(process.argv.slice(2)));
