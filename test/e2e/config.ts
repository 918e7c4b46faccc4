import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type LaunchOptions, launch, makeHome } from "./harness.ts";

export function configPath(home: string): string {
  return join(home, "config/orrery/config.toml");
}

/** Starts a game whose config.toml holds `config`, such as "screen-reader = true". */
export function launchWith(config: string, options: LaunchOptions = {}) {
  const home = options.home ?? makeHome();
  mkdirSync(dirname(configPath(home)), { recursive: true });
  writeFileSync(configPath(home), config);
  return launch({ ...options, home });
}
