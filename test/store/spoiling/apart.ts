/** Opens one file, as a process of its own: `apart.ts KIND HOME FILE`. Prints what that cost. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { atHome, OPENERS } from "../opening.ts";
import { look } from "../playing-on.ts";

/** On Linux, `maxRSS` starts from that of the parent, which made the large file. */
function peakKilobytes() {
  const status = process.platform === "linux" ? readFileSync("/proc/self/status", "utf8") : "";
  return Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS);
}

const [kind, home, file] = process.argv.slice(2);
const start = process.cpuUsage();
const { told, stage } = await OPENERS[kind](join(home, file), home);
if (stage) await atHome(home, () => look(stage()));
const { user, system } = process.cpuUsage(start);
const cost = { seconds: (user + system) / 1e6, megabytes: peakKilobytes() / 1024 };
await Bun.write(
  Bun.stdout,
  JSON.stringify({ told: told.slice(0, 1), isOpen: Boolean(stage), ...cost }),
);
