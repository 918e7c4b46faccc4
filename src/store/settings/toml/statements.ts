/**
 * TOML a statement at a time, so that each has its place in the text and a slip in one spoils no
 * other. This only finds where they begin and end; smol-toml reads them.
 */
import { parse, TomlError } from "smol-toml";

/** Offsets are into the whole text. */
interface Placed {
  line: number;
  start: number;
  /** Where its last line ends, before the line break. */
  end: number;
  /** Its first line, trimmed. */
  source: string;
}

export interface Header extends Placed {
  kind: "header";
  path: string[];
  /** If not, `path` is a guess. */
  isSound: boolean;
}

export interface Assignment extends Placed {
  kind: "assignment";
  /** From the top of the file. The first `depth` names are its header's. */
  path: string[];
  depth: number;
  /** Undefined if it isn't TOML. */
  value: unknown;
  /** The value as written, or as near as can be told. */
  written: string;
  valueStart: number;
}

export type Statement = Header | Assignment;

interface TextLine {
  text: string;
  start: number;
}

const KEY_AND_EQUALS = /^((?:"[^"]*"|'[^']*'|[^="'#])+)=\s*/;
/** `ascii: true`, `ascii true` or just `ascii`. */
const KEY_WITHOUT_EQUALS = /^\s*([\w.-]*)[\s:]*/;
const MAY_SPAN_LINES = /^(\[|\{|"""|''')/;
const MOST_LINES = 60;
const MOST_COMMENT_MARKS = 12;

export function statementsIn(text: string): Statement[] {
  const lines = Array.from(text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g), (match) => ({
    text: match[1] ?? "",
    start: match.index,
  }));
  const statements: Statement[] = [];
  let section: string[] = [];
  for (const [index, line] of lines.entries()) {
    const source = line.text.trim();
    const isTaken = line.start < (statements.at(-1)?.end ?? 0);
    if (isTaken || source === "" || source.startsWith("#")) continue;
    const placed = { line: index + 1, start: line.start, end: endOf(line), source };
    if (source.startsWith("[")) {
      const header = headerAt(placed);
      section = header.path;
      statements.push(header);
    } else {
      statements.push(assignmentAt(placed, section, text, lines.slice(index, index + MOST_LINES)));
    }
  }
  return statements;
}

export function isTable(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date)
  );
}

function headerAt(placed: Placed): Header {
  const table = placed.source.startsWith("[[") ? undefined : parsed(placed.source);
  const path = table ? pathInto(table) : looseNames(placed.source.replace(/#.*|[[\]]/g, ""));
  return { ...placed, kind: "header", path, isSound: table !== undefined };
}

function assignmentAt(
  placed: Placed,
  section: string[],
  text: string,
  lines: TextLine[],
): Assignment {
  const first = text.slice(placed.start, placed.end);
  const proper = KEY_AND_EQUALS.exec(first);
  const [lead = "", key = ""] = proper ?? KEY_WITHOUT_EQUALS.exec(first) ?? [];
  const keyTable = proper ? parsed(`${key.trim()} = 0`) : undefined;
  const valueStart = placed.start + lead.length;
  const found = keyTable && valueFrom(valueStart, text, lines);
  return {
    ...placed,
    kind: "assignment",
    path: [...section, ...(keyTable ? pathInto(keyTable) : looseNames(key))],
    depth: section.length,
    valueStart,
    ...(found ?? {
      value: undefined,
      written: first.slice(lead.length).replace(/\s#.*/, "").trim(),
    }),
  };
}

/** The shortest text from `start` that is a value, ending at a comment or the end of a line. */
function valueFrom(start: number, text: string, lines: TextLine[]) {
  const reach = MAY_SPAN_LINES.test(text.slice(start, start + 3)) ? lines : lines.slice(0, 1);
  for (const line of reach) {
    const marks = Array.from(line.text.matchAll(/#/g), (mark) => line.start + mark.index);
    for (const cut of [...marks.slice(0, MOST_COMMENT_MARKS), endOf(line)]) {
      const written = text.slice(start, cut).trimEnd();
      const toml = /^(true|false)$/i.test(written) ? written.toLowerCase() : written;
      const value = parsed(`value = ${toml}`)?.value;
      if (value !== undefined) return { value, written, end: endOf(line) };
    }
  }
  return undefined;
}

function parsed(toml: string): Record<string, unknown> | undefined {
  try {
    return parse(toml);
  } catch (error) {
    if (error instanceof TomlError) return undefined;
    throw error;
  }
}

/** The names that lead down through tables of one entry each. */
function pathInto(table: unknown): string[] {
  const path: string[] = [];
  for (let inner = table; isTable(inner); ) {
    const [name] = Object.keys(inner);
    if (name === undefined) break;
    path.push(name);
    inner = inner[name];
  }
  return path;
}

function looseNames(key: string): string[] {
  return key.split(".").map((name) => name.trim());
}

function endOf(line: TextLine): number {
  return line.start + line.text.length;
}
