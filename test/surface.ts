/** The public names of today's source, by subject. */
import { readFileSync } from "node:fs";
import { COMMANDS, PLAY } from "../src/cli/commands.ts";
import { columnsOf } from "../src/cli/formats/columns.ts";
import { FORMATS } from "../src/cli/formats/formats.ts";
import { schemaText } from "../src/cli/reference/schema.ts";
import { COMMAND_OPERAND } from "../src/cli/reference/subjects.ts";
import { flagsOf } from "../src/cli/reference/table.ts";
import * as library from "../src/index.ts";
import { SETTINGS } from "../src/store/settings/settings.ts";
import { kebab } from "../src/store/settings/spelling.ts";
import { KEY_ACTIONS } from "../src/ui/keymap/actions.ts";

/** A name has no spaces, so that a line of them can be split again. */
export function surface() {
  const subjects = new Map();
  const all = [...commandLine(), ...json(), ...csv(), ...libraryNames(), ...config()];
  for (const [subject, names] of all) {
    const words = names.map((name) => String(name).replaceAll(" ", "_"));
    if (words.length > 0) subjects.set(subject, [...(subjects.get(subject) ?? []), ...words]);
  }
  return subjects;
}

function* commandLine() {
  yield ["commands", COMMANDS.flatMap(({ name, aliases = [] }) => [name, ...aliases])];
  for (const command of [PLAY, ...COMMANDS]) {
    const call = `orrery ${command.name}`.trim();
    const options = [...command.options, ...(command.unlisted ?? [])];
    for (const { names, choices } of flagsOf({ ...command, options })) {
      yield [call, names];
      yield [`${call} ${names.at(-1)}`, choices];
    }
    for (const [at, { choices = ["PATH"] }] of (command.operands ?? []).entries()) {
      yield [`${call}, operand ${at + 1}`, choices];
    }
  }
  for (const [format, { extensions }] of Object.entries(FORMATS)) {
    yield ["extensions", extensions.map((extension) => `.${extension}=${format}`)];
  }
}

function* json() {
  for (const command of COMMAND_OPERAND.choices) {
    yield* fieldsOf(JSON.parse(schemaText(command)).definitions.record, `json ${command}`);
  }
}

/** Each object's fields with their types, and each field's kinds. */
function* fieldsOf(schema, path) {
  if (schema.enum) yield [path, schema.enum];
  for (const option of schema.anyOf ?? []) yield* fieldsOf(option, path);
  const element = schema.items ?? schema.additionalProperties;
  if (element) yield* fieldsOf(element, `${path}[]`);
  for (const [name, field] of Object.entries(schema.properties ?? {})) {
    if (Object.hasOwn(field, "not")) continue;
    yield [path, [`${name}${schema.required.includes(name) ? "" : "?"}=${typeOf(field)}`]];
    yield* fieldsOf(field, `${path}.${name}`);
  }
}

function typeOf(schema) {
  if (schema.anyOf) return [...new Set(schema.anyOf.map(typeOf))].join("|");
  if (schema.items) return `${typeOf(schema.items)}[]`;
  return schema.type ?? typeof schema.const;
}

function* csv() {
  for (const command of COMMANDS) {
    const choicesOf = (flag) => flagsOf(command).find(({ names }) => names.includes(flag))?.choices;
    if (!choicesOf("--format")?.includes("csv")) continue;
    for (const rows of choicesOf("--rows") ?? ["records"]) {
      const columns = columnsOf({ command: command.name, list: rows }, false);
      yield [`csv ${command.name} ${rows}`, columns.map(({ name }) => name)];
    }
  }
}

function* libraryNames() {
  const source = (name) => readFileSync(new URL(`../src/library/${name}`, import.meta.url), "utf8");
  yield ["library functions", Object.keys(library)];
  yield ["library types", source("options.ts").match(/(?<=^export \w+ )\w+/gm)];
  yield ["library types", source("records.ts").match(/(?<=^ {2})\w+(?=,$)/gm)];
  for (const [name, call] of Object.entries(library)) {
    yield [`library ${name}()`, optionsOf(name, call)];
  }
}

/** A function lists its options in refusing one that it lacks. */
function optionsOf(name, call) {
  const text = name === "readLayouts" ? [""] : [];
  try {
    call(...text, { unknown: true });
  } catch (error) {
    return error.message.split("choose from ")[1].split(/, | or /);
  }
  throw new Error(`${name} took an unknown option`);
}

function* config() {
  for (const [name, setting] of Object.entries(SETTINGS)) {
    yield ["settings", [`${kebab(name)}=${setting.kind}`]];
    if ("choices" in setting) yield [`settings ${kebab(name)}`, setting.choices];
    if ("variable" in setting) yield ["settings' variables", [setting.variable]];
  }
  for (const { section, name, isFixed } of KEY_ACTIONS) {
    if (!isFixed) yield [`settings [keys.${section}]`, [name]];
  }
}
