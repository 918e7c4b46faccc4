/** The player's config.toml. */
import { basename } from "node:path";
import { namesOf } from "../../core/tables.ts";
import { printable } from "../../core/text.ts";
import { causeOf } from "../disk/causes.ts";
import { type Environment, settingsPath } from "../paths.ts";
import { firstFile } from "./first-file.ts";
import { type Entry, type Fault, type Reading, readConfig } from "./reading.ts";
import { DEFAULT_SETTINGS, SETTINGS, type SettingName, type Settings } from "./settings.ts";
import { isSamePath } from "./spelling.ts";
import { type Change, edited } from "./toml/edit.ts";
import { newTextFile, readTextFile, writeTextFile } from "./toml/text-file.ts";

const MAX_BYTES = 64 * 1024;

/** Finds the bad entries under `[keys]`. */
export type KeyJudge = (entries: readonly Entry[]) => readonly Fault[];

export interface Config {
  path: string;
  /** The defaults, then the file, then the environment. */
  settings: Settings;
  /** What the environment has decided for this run: "ORRERY_ASCII=1". */
  overrides: Partial<Record<SettingName, string>>;
  /** The sound entries under `[keys]`. */
  keys: Entry[];
  /** Each names the file, and the line if one is at fault. */
  problems: string[];
}

/** Never throws, and writes nothing. Without `judge`, keys go unchecked. */
export function loadSettings(
  environment: Environment = process.env,
  judge: KeyJudge = () => [],
): Config {
  const path = settingsPath(environment);
  const { text, problems } = textAt(path);
  const { values, keys, faults } = judged(text, judge);
  const overrides: Config["overrides"] = {};
  for (const name of namesOf(SETTINGS)) {
    const setting = SETTINGS[name];
    const variable = setting.kind === "switch" ? setting.variable : undefined;
    const given = variable && environment[variable];
    if (given !== "0" && given !== "1") continue;
    values[name] = given === "1";
    overrides[name] = `${variable}=${given}`;
  }
  problems.push(
    ...faults.map(({ line, message }) => `${basename(path)}, line ${line}: ${message}`),
  );
  return {
    path,
    settings: { ...DEFAULT_SETTINGS, ...values } as Settings,
    overrides,
    keys,
    problems,
  };
}

/** Makes changes to the file as it now stands, all or none. Returns why not, if it didn't. */
export function saveSettings(
  path: string,
  changes: readonly Change[],
  judge: KeyJudge,
): string | undefined {
  try {
    const file = readTextFile(path, MAX_BYTES) ?? newTextFile(firstFile());
    const { faults } = judged(file.text, judge);
    const fault = faults.find((fault) => changes.some(({ path }) => isSamePath(path, fault.path)));
    if (fault)
      return `Line ${fault.line} of ${basename(path)} is left as you wrote it, for you to mend.`;
    const text = changes.reduce(edited, file.text);
    if (text !== file.text) writeTextFile(path, { ...file, text });
    return undefined;
  } catch (error) {
    return printable(`${basename(path)} can't be written: ${causeOf(error)}.`);
  }
}

function textAt(path: string): { text: string; problems: string[] } {
  try {
    return { text: readTextFile(path, MAX_BYTES)?.text ?? "", problems: [] };
  } catch (error) {
    const problem = `${basename(path)} can't be read: ${causeOf(error)}. The defaults are in use.`;
    return { text: "", problems: [printable(problem)] };
  }
}

function judged(text: string, judge: KeyJudge): Reading {
  const { values, keys, faults } = readConfig(text);
  const keyFaults = judge(keys);
  return {
    values,
    keys: keys.filter((entry) => !keyFaults.some((fault) => fault.path === entry.path)),
    faults: [...faults, ...keyFaults].sort((a, b) => a.line - b.line),
  };
}
