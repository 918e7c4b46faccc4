/** Where the player's files live, by the XDG Base Directory Specification. */
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";

export type Environment = Readonly<Record<string, string | undefined>>;

type DataFolder = "saves" | "runs" | "scores" | "morgue" | "recordings";

export function dataFolder(name: DataFolder, environment: Environment = process.env): string {
  return join(ownFolder(environment.XDG_DATA_HOME, ".local/share"), name);
}

export function savesFolder(environment: Environment = process.env): string {
  return dataFolder("saves", environment);
}

export function crashLogPath(environment: Environment = process.env): string {
  return join(ownFolder(environment.XDG_STATE_HOME, ".local/state"), "errors.log");
}

export function settingsPath(environment: Environment = process.env): string {
  return join(ownFolder(environment.XDG_CONFIG_HOME, ".config"), "config.toml");
}

/** The specification says to ignore a value that is empty or relative. */
function ownFolder(chosen: string | undefined, underHome: string): string {
  const base = chosen && isAbsolute(chosen) ? chosen : join(homedir(), underHome);
  return join(base, "orrery");
}
