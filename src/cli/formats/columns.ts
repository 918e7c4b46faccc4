/** A table's columns come from the records' schema, so they are the same whatever rows follow. */
import type { GenericSchema } from "valibot";
import { isNameIn } from "../../core/tables.ts";
import { layoutRecord } from "../../records/schemas/dungeon.ts";
import { SCHEMAS } from "../../records/schemas.ts";
import type { Rows } from "./formats.ts";

export interface Column {
  name: string;
  /** `record` is the one that the row belongs to, and may be the row itself. */
  value(row: object, record: object): unknown;
}

/** The ways in which one schema holds others. */
interface Shape extends GenericSchema {
  entries?: Record<string, Shape>;
  wrapped?: Shape;
  item?: Shape;
  options?: readonly unknown[];
}

type Path = readonly string[];

/** The fields that say which record a row was taken from, unless the row has its own. */
const ORIGIN = ["n", "wreck", "place", "day", "size", "path", "depth", "edition", "seed"];

/** A spreadsheet rounds a number to 15 digits, quoted or not. This it has to leave alone. */
const SEED_AS_TEXT: Column = {
  name: "seedText",
  value: (_, record) => `seed ${valueAt(record, ["seed"])}`,
};

/** A mine has no seed. A spreadsheet would drop a path's first zeros, so that too is given as text. */
const MINE_ORIGIN: Column[] = [
  { name: "mine", value: (_, record) => valueAt(record, ["name"]) },
  { name: "pathText", value: (_, record) => `path ${valueAt(record, ["path"])}`.trim() },
];

/** `isGiven` is whether the records were read by `--from`, and so have no seed. */
export function columnsOf({ command, list }: Rows, isGiven: boolean): Column[] {
  if (!isNameIn(SCHEMAS, command)) throw new Error(`${command} has no schema`);
  const schema: Shape = isGiven ? layoutRecord : SCHEMAS[command];
  const fields = schema.entries ?? {};
  const rowSchema = (list !== undefined && fields[list]?.item) || schema;
  const paths = new Map(pathsIn(rowSchema, []).map((path) => [path.join("."), path]));
  const origin = ORIGIN.filter((name) => name in fields && !paths.has(name));
  return [
    ...[...paths].map(([name, path]): Column => ({ name, value: (row) => valueAt(row, path) })),
    ...origin.map((name): Column => ({ name, value: (_, record) => valueAt(record, [name]) })),
    ...("seed" in fields && !isGiven ? [SEED_AS_TEXT] : []),
    ...(command === "mine" ? MINE_ORIGIN : []),
  ];
}

/** The way to each field that fits in a cell. Maps, logs and lists of records don't. */
function pathsIn(schema: Shape, path: Path): Path[] {
  const { wrapped, entries, item, options = [] } = schema;
  if (wrapped) return pathsIn(wrapped, path);
  if (item?.entries || path.at(-1) === "map" || path.at(-1) === "logs") return [];
  if (schema.type === "union" || schema.type === "variant") {
    return options.flatMap((option) => pathsIn(option as Shape, path));
  }
  if (!entries) return [path];
  return Object.entries(entries).flatMap(([name, field]) => pathsIn(field, [...path, name]));
}

function valueAt(row: object, path: Path): unknown {
  let value: unknown = row;
  for (const name of path) value = value instanceof Object ? Reflect.get(value, name) : undefined;
  return value;
}
