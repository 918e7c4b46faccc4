/** The names of a table's entries, in the order written. */
export function namesOf<Name extends string>(table: Partial<Record<Name, unknown>>): Name[] {
  return Object.keys(table) as Name[];
}

/** Whether some text names one of a table's entries. */
export function isNameIn<Name extends string>(
  table: Record<Name, unknown>,
  text: string,
): text is Name {
  return Object.hasOwn(table, text);
}

/**
 * Declares a table whose entries all have one type, keeping its names as a union:
 * `const ORES = tableOf<Ore>()({ iron: {...} })`.
 */
export function tableOf<Entry>() {
  return <Name extends string>(table: Record<Name, Entry>): Readonly<Record<Name, Entry>> => table;
}
