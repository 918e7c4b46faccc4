/** The kinds of setting, and the values that each takes. */
import { likeliest } from "../../core/guesses.ts";
import { characters, printable } from "../../core/text.ts";
import { listed } from "../../core/words.ts";
import { folded } from "./spelling.ts";
import { tomlOf } from "./toml/edit.ts";

interface Described {
  /** Its heading on the settings screen. */
  group: string;
  label: string;
  help: string;
}

export type Setting = Described &
  (
    | {
        kind: "switch";
        initial: boolean;
        /** An environment variable. Set to 1 or 0, it decides for one run. */
        variable?: string;
      }
    | { kind: "choice"; initial: string; choices: readonly string[] }
    | { kind: "number"; initial: number; least: number; most: number; step: number }
    | { kind: "text"; initial: string; maxLength: number }
  );

export type Value = Setting["initial"];

export type ValueOf<Entry extends Setting> = Entry extends { choices: readonly (infer Choice)[] }
  ? Choice
  : { switch: boolean; choice: string; number: number; text: string }[Entry["kind"]];

const YES = ["true", "yes", "on", "1", "enabled"];
const NO = ["false", "no", "off", "0", "disabled"];

/** What a value from the file means, if this setting takes it. */
export function accepted(setting: Setting, written: unknown): Value | undefined {
  switch (setting.kind) {
    case "switch":
      return typeof written === "boolean" ? written : undefined;
    case "choice":
      if (typeof written === "object") return undefined;
      return setting.choices.find((choice) => folded(choice) === folded(String(written)));
    case "number":
      return isWholeWithin(written, setting.least, setting.most) ? written : undefined;
    case "text":
      if (typeof written !== "string" || printable(written) !== written) return undefined;
      return characters(written).length <= setting.maxLength ? written : undefined;
  }
}

function isWholeWithin(value: unknown, least: number, most: number): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= least && value <= most;
}

/** The value most likely meant by some text that wasn't accepted. */
export function intended(setting: Setting, text: string): Value | undefined {
  switch (setting.kind) {
    case "switch": {
      const word = likeliest(text, [...YES, ...NO]);
      return word === undefined ? undefined : YES.includes(word);
    }
    case "choice":
      return likeliest(text, setting.choices);
    case "number":
      return accepted(setting, Math.round(Number.parseFloat(text)));
    case "text":
      return accepted(setting, text);
  }
}

/** "true or false". */
export function allowedBy(setting: Setting): string {
  switch (setting.kind) {
    case "switch":
      return "true or false";
    case "choice":
      return listed(setting.choices.map(tomlOf), "or");
    case "number":
      return `a whole number from ${setting.least} to ${setting.most}`;
    case "text":
      return `text of up to ${setting.maxLength} characters`;
  }
}
