import { parseSeed } from "./core/seed.ts";

const at = process.argv.indexOf("--seed");
const { play } = await import("./ui/app.ts");
process.exit(await play(at < 0 ? {} : { seed: parseSeed(process.argv[at + 1] ?? "") }));
