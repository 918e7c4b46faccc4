import { SeedError } from "../core/seed.ts";
import { printable } from "../core/text.ts";
import { UsageError } from "./errors.ts";
import { ReaderGone } from "./output/sink.ts";
import { tell, writeAll } from "./output.ts";

const FAILURE = 1;
const WRONG_CALL = 2;

/** Does what the arguments ask, and resolves to the exit code. It never throws. */
export async function run(args: readonly string[]): Promise<number> {
  try {
    // The game by itself needs neither the table of commands nor their parser.
    if (args.length === 0) return await (await import("../ui/app.ts")).play({});
    const { readCall } = await import("./call.ts");
    const call = readCall(args);
    if ("command" in call) return await call.command.run(call.typedFor);
    await writeAll([call.answer]);
    return 0;
  } catch (error) {
    if (error instanceof ReaderGone) return 0;
    const message = error instanceof Error ? error.message : String(error);
    await tell(`orrery: ${message.split("\n", 2).map(printable).join("\n")}`);
    return error instanceof UsageError || error instanceof SeedError ? WRONG_CALL : FAILURE;
  }
}
