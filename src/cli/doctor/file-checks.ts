/** Where the player's files are, and whether they can be written. Nothing is made or changed. */
import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { causeOf } from "../../store/disk/causes.ts";
import { crashLogPath, savesFolder } from "../../store/paths.ts";
import type { Config } from "../../store/settings/config.ts";
import { type Check, type Finding, finding } from "./finding.ts";

interface Place {
  check: Check;
  path: string;
  isFolder: boolean;
  /** What moves it. */
  variable: string;
}

export function fileFindings(config: Config): Finding[] {
  const places: Place[] = [
    { check: "saves", path: savesFolder(), isFolder: true, variable: "XDG_DATA_HOME" },
    { check: "crash-reports", path: crashLogPath(), isFolder: false, variable: "XDG_STATE_HOME" },
    { check: "settings", path: config.path, isFolder: false, variable: "XDG_CONFIG_HOME" },
  ];
  const fix = "The default is used in its place until you mend that.";
  const problems = config.problems.map((problem) => finding("settings", "problem", problem, fix));
  return [...places.map(placeFinding), ...problems];
}

function placeFinding({ check, path, isFolder, variable }: Place): Finding {
  const nearest = nearestThatExists(path);
  const obstacle = obstacleAt(nearest, nearest !== path || isFolder);
  if (obstacle === undefined) {
    return finding(check, "ok", `${path} (${nearest === path ? "writable" : "not made yet"})`);
  }
  const fix = `Mend ${nearest}, or set ${variable} to a folder that you can write to.`;
  return finding(check, "problem", `${path} can't be written: ${obstacle}`, fix);
}

function nearestThatExists(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestThatExists(dirname(path));
}

function obstacleAt(path: string, shouldBeFolder: boolean): string | undefined {
  try {
    if (statSync(path).isDirectory() !== shouldBeFolder) {
      return shouldBeFolder ? "a file is where its folder should be" : "a folder is in its way";
    }
    accessSync(path, constants.W_OK | (shouldBeFolder ? constants.X_OK : 0));
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}
