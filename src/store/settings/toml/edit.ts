/** Changing one entry of a TOML text, and not a character more. */
import { folded, isSamePath, startsWith } from "../spelling.ts";
import { type Assignment, isTable, type Statement, statementsIn } from "./statements.ts";

export interface Change {
  path: readonly string[];
  /** Undefined takes the entry out. */
  value: unknown;
}

/** A value on one line. */
export function tomlOf(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(tomlOf).join(", ")}]`;
  if (!isTable(value)) return JSON.stringify(value);
  const entries = Object.entries(value).map(([key, inner]) => `${keyOf([key])} = ${tomlOf(inner)}`);
  return `{ ${entries.join(", ")} }`;
}

export function edited(text: string, { path, value }: Change): string {
  const statements = statementsIn(text);
  const holder = statements.find((statement) => holds(statement, path));
  if (!holder) return value === undefined ? text : added(text, statements, { path, value });
  const whole = changedWithin(holder.value, path.slice(holder.path.length), value);
  const after = text.slice(holder.valueStart + holder.written.length);
  if (whole !== undefined) return text.slice(0, holder.valueStart) + tomlOf(whole) + after;
  // A comment beside the entry outlives it.
  return text.slice(0, holder.start) + after.replace(/^[ \t]*(\r\n?|\n)?/, "");
}

/** Whether it is the entry, or an inline table that the entry belongs in. */
function holds(statement: Statement, path: readonly string[]): statement is Assignment {
  if (statement.kind !== "assignment") return false;
  return (isTable(statement.value) ? startsWith : isSamePath)(path, statement.path);
}

function changedWithin(old: unknown, [name, ...rest]: readonly string[], value: unknown): unknown {
  if (name === undefined) return value;
  const table = isTable(old) ? old : {};
  const key = Object.keys(table).find((key) => folded(key) === folded(name)) ?? name;
  const entries = Object.entries({ ...table, [key]: changedWithin(table[key], rest, value) });
  return Object.fromEntries(entries.filter(([, inner]) => inner !== undefined));
}

/** Puts a new entry after the last of its table, making the table at the end if there is none. */
function added(text: string, statements: Statement[], { path, value }: Change): string {
  const newline = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const table = path.slice(0, -1);
  const entry = (key: readonly string[]) => `${keyOf(key)} = ${tomlOf(value)}`;
  const neighbour = statements.findLast((statement) => isIn(table, statement));
  if (neighbour) {
    const dotted =
      neighbour.kind === "header" ? [] : neighbour.path.slice(neighbour.depth, table.length);
    const line = entry([...dotted, ...path.slice(-1)]);
    return text.slice(0, neighbour.end) + newline + line + text.slice(neighbour.end);
  }
  if (table.length === 0 && statements.length > 0) return entry(path) + newline + newline + text;
  const header = table.length > 0 ? ["", `[${keyOf(table)}]`] : [];
  const ended = text === "" || /[\r\n]$/.test(text) ? text : text + newline;
  return ended + [...header, entry(path.slice(-1)), ""].join(newline);
}

function isIn(table: readonly string[], statement: Statement): boolean {
  if (statement.kind === "header") return isSamePath(statement.path, table);
  return statement.depth <= table.length && startsWith(statement.path, table);
}

function keyOf(path: readonly string[]): string {
  return path.map((name) => (/^[\w-]+$/.test(name) ? name : JSON.stringify(name))).join(".");
}
