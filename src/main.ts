/** The executable. */
import { withOperandNamed } from "./cli/reference/operands.ts";
import { run } from "./cli/run.ts";

process.exit(await run(withOperandNamed(process.argv.slice(2))));
