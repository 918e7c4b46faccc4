/** Starts the game from its command line, as the executable does, but with no terminal under it. */
import { join } from "node:path";
import type { App } from "../../../src/ui/host.ts";
import type { Tour } from "./tour.ts";

const HOST = { heldKeys: () => true, isDown: () => false, redraw() {} };
const FIRST_ENVIRONMENT = { ...process.env };

let started: App | undefined;
let currentHost = HOST;

async function runInTerminal(start) {
  started = start(currentHost);
  return 0;
}

/** It moves the whole process into `home`, so only a rehearsal may call it. */
export async function startWithoutTerminal(home: string, tour: Tour, host = HOST): Promise<App> {
  const { args = [], env } = tour;
  if (!started) replaceTerminal();
  currentHost = host;
  moveInto(home, env);
  const { run } = await import("../../../src/cli/run.ts");
  if ((await run(args)) !== 0) throw new Error(`"orrery ${args.join(" ")}" was refused.`);
  return started;
}

function replaceTerminal() {
  const load = () => ({ loader: "object", exports: { runInTerminal } });
  Bun.plugin({
    name: "understudy",
    setup: (build) => build.onLoad({ filter: /src\/ui\/run\.ts$/ }, load),
  });
}

function moveInto(home: string, env: Tour["env"]) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, FIRST_ENVIRONMENT, env, {
    XDG_DATA_HOME: join(home, "data"),
    XDG_STATE_HOME: join(home, "state"),
    XDG_CONFIG_HOME: join(home, "config"),
  });
  process.chdir(home);
}
