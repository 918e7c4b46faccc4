/** What the text of config.toml says, and what is wrong with it. */
import { likeliest, quoted } from "../../core/guesses.ts";
import { namesOf } from "../../core/tables.ts";
import { clip, printable } from "../../core/text.ts";
import { accepted, allowedBy, intended, type Value } from "./setting.ts";
import { faultInText, SETTINGS, type SettingName } from "./settings.ts";
import { folded, kebab, startsWith } from "./spelling.ts";
import { tomlOf } from "./toml/edit.ts";
import { isTable, type Statement, statementsIn } from "./toml/statements.ts";

/** One name and its value. */
export interface Entry {
  path: readonly string[];
  line: number;
  /** Undefined if it isn't TOML. */
  value: unknown;
  /** The value as bare text, to guess from. */
  text: string;
}

/** A bad entry, which counts for nothing and is never written over. */
export interface Fault {
  path: readonly string[];
  line: number;
  /** A sentence or two, with the likely intent. */
  message: string;
}

export interface Reading {
  values: Partial<Record<SettingName, Value>>;
  /** The entries under `[keys]`, which only the keymap can judge. */
  keys: Entry[];
  faults: Fault[];
}

export const KEYS_TABLE = "keys";
const LONGEST_NAME = 60;

export function readConfig(text: string): Reading {
  const reading: Reading = { values: {}, keys: [], faults: [] };
  const firstLines = new Map<string, number>();
  for (const entry of entriesIn(text, reading.faults)) {
    const id = entry.path.map(folded).join(".");
    const first = firstLines.get(id);
    const message = first
      ? `${nameOf(entry)} is already set on line ${first}. Take one out.`
      : take(entry, reading);
    if (message) reading.faults.push({ ...entry, message });
    else firstLines.set(id, entry.line);
  }
  return reading;
}

/** An entry's last name, safe to repeat. */
export function nameOf({ path }: Entry): string {
  return clip(printable(path.at(-1) ?? "").slice(0, LONGEST_NAME), LONGEST_NAME);
}

/** Advice for a setting that has been written under some header, if this is one. */
export function misplacement(entry: Entry): string | undefined {
  if (entry.path.length === 1 || !settingCalled(nameOf(entry))) return undefined;
  return `${nameOf(entry)} belongs at the top of the file, above the first [section].`;
}

function entriesIn(text: string, faults: Fault[]): Entry[] {
  return statementsIn(text).flatMap((statement) => {
    const { path, line } = statement;
    if (statement.kind === "assignment" && path.at(-1) !== "") {
      return leavesOf({ path, line, value: statement.value, text: bareText(statement.written) });
    }
    const message = slipIn(statement);
    if (message) faults.push({ path, line, message });
    return [];
  });
}

/** A value as written, without quotes of any kind, or a comma or semicolon after it. */
function bareText(written: string): string {
  return written.replace(/^["'“”‘’]|["'“”‘’]?[,;]?$/g, "").slice(0, LONGEST_NAME);
}

/** What is wrong with a statement that gives no entry, unless it is a sound header. */
function slipIn(statement: Statement): string | undefined {
  const source = quoted(statement.source);
  if (statement.kind === "assignment")
    return `${source} isn't name = value. A comment starts with #.`;
  const meant = clip(printable(statement.path.join(".")), LONGEST_NAME);
  return statement.isSound ? undefined : `${source} isn't a header. Did you mean [${meant}]?`;
}

function leavesOf(entry: Entry): Entry[] {
  if (!isTable(entry.value)) return [entry];
  return Object.entries(entry.value).flatMap(([name, value]) =>
    leavesOf({
      ...entry,
      path: [...entry.path, name],
      value,
      text: typeof value === "string" ? value : "",
    }),
  );
}

/** Adds an entry to the reading, or says why not. */
function take(entry: Entry, reading: Reading): string | undefined {
  if (startsWith(entry.path, [KEYS_TABLE])) {
    reading.keys.push(entry);
    return undefined;
  }
  const name = entry.path.length === 1 ? settingCalled(nameOf(entry)) : undefined;
  if (!name) return misplacement(entry) ?? unknown(entry);
  const value = entry.value === undefined ? undefined : accepted(SETTINGS[name], entry.value);
  if (value === undefined) return refusal(name, entry);
  const fault = typeof value === "string" ? faultInText(name, value) : undefined;
  if (fault) return `${kebab(name)} won't do: ${fault}${/[.?]$/.test(fault) ? "" : "."}`;
  reading.values[name] = value;
  return undefined;
}

function settingCalled(written: string): SettingName | undefined {
  return namesOf(SETTINGS).find((name) => folded(name) === folded(written));
}

function unknown(entry: Entry): string {
  const { path } = entry;
  if (path.length > 1) {
    const section = quoted(path.slice(0, -1).join("."));
    return `There is no section ${section}. Keys go under a header such as [${KEYS_TABLE}.move].`;
  }
  const meant = likeliest(nameOf(entry), namesOf(SETTINGS).map(kebab));
  return `There is no setting ${quoted(nameOf(entry))}.${meant ? ` Did you mean ${meant}?` : ""}`;
}

function refusal(name: SettingName, { value, text }: Entry): string {
  const setting = SETTINGS[name];
  const meant = text === "" ? undefined : intended(setting, text);
  const guess = meant === undefined ? "" : ` Did you mean ${kebab(name)} = ${tomlOf(meant)}?`;
  const slip = value === undefined ? "This isn't TOML. " : "";
  const wrong = value === undefined ? "" : `, not ${quoted(text)}`;
  return `${slip}${kebab(name)} takes ${allowedBy(setting)}${wrong}.${guess}`;
}
