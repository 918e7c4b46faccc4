/** The rows of the settings screen. */
import { clamp, wrapIndex } from "../../../core/numbers.ts";
import { namesOf } from "../../../core/tables.ts";
import { counted } from "../../../core/words.ts";
import type { Setting, Value } from "../../../store/settings/setting.ts";
import { SETTINGS, type SettingName } from "../../../store/settings/settings.ts";
import type { Preferences } from "../../preferences.ts";

export interface Row {
  subject: SettingName | "keys" | "clashes" | "problems";
  group: string;
  label: string;
  value: string;
  help: string;
  isChanged: boolean;
  /** Every value, where there are few enough to show. */
  values: readonly string[];
  /** The variable that decides it for this run. */
  override?: string | undefined;
}

export function rowsOf(preferences: Preferences): Row[] {
  const rows = [
    ...namesOf(SETTINGS).map((name) => settingRow(name, preferences)),
    keysRow(preferences),
    ...clashesRow(preferences),
  ];
  const grouped = [...Map.groupBy(rows, (row) => row.group).values()].flat();
  return preferences.problems.length > 0 ? [problemsRow(preferences), ...grouped] : grouped;
}

export function valueText(value: Value): string {
  if (typeof value !== "boolean") return String(value);
  return value ? "on" : "off";
}

/** The next value along. Choices go round; numbers stop at their ends. */
export function stepped(setting: Setting, value: Value, by: 1 | -1): Value {
  if (setting.kind === "switch") return !value;
  if (setting.kind === "text") return value;
  if (setting.kind === "number")
    return clamp(Number(value) + by * setting.step, setting.least, setting.most);
  const { choices } = setting;
  return choices[wrapIndex(choices.indexOf(String(value)) + by, choices.length)] ?? value;
}

function settingRow(name: SettingName, preferences: Preferences): Row {
  const setting = SETTINGS[name];
  const value = preferences.settings[name];
  const { group, label, help, initial } = setting;
  return {
    subject: name,
    group,
    label,
    help,
    value: valueText(value),
    isChanged: value !== initial,
    values: setting.kind === "choice" ? setting.choices : [],
    override: preferences.overrideOf(name),
  };
}

function keysRow({ keymap }: Preferences): Row {
  const count = keymap.rebound.length;
  return {
    subject: "keys",
    group: "Controls",
    label: "Keys…",
    help: "Give any action the keys that you like. Hints and lists of keys follow.",
    value: count > 0 ? `${count} changed` : "standard",
    isChanged: count > 0,
    values: [],
  };
}

function clashesRow({ keymap }: Preferences): Row[] {
  const count = keymap.displacements.length;
  const row: Row = {
    subject: "clashes",
    group: "Controls",
    label: "Key clashes…",
    help: "Where your keys meet the game's own, and what has moved to make room.",
    value: `${count} settled`,
    isChanged: false,
    values: [],
  };
  return count > 0 ? [row] : [];
}

function problemsRow({ problems }: Preferences): Row {
  return {
    subject: "problems",
    group: "",
    label: `${counted(problems.length, "problem")} in the file…`,
    help: problems[0] ?? "",
    value: "",
    isChanged: false,
    values: [],
  };
}
