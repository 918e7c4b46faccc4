/**
 * Spells out the records' types from their schemas. What valibot infers is the same, but can't be
 * read, loses the descriptions, and would have every user of the library install valibot.
 */
import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import type { GenericSchema } from "valibot";

const INDENT = "  ";
const LINE_WIDTH = 100;

/** Declares each record as an exported type, followed by their titled parts as private ones. */
export function declareRecords(records: Record<string, GenericSchema>): string {
  const parts = new Map<string, string>();

  function typeOf(schema: JsonSchema): string {
    if (schema.title === undefined) return spelledOut(schema, typeOf);
    parts.set(schema.title, spelledOut(schema, typeOf));
    return schema.title;
  }

  const exported = Object.entries(records).map(([name, record]) => {
    const schema = toJsonSchema(record);
    return `${commentOn(schema)}export ${declared(name, spelledOut(schema, typeOf))}`;
  });
  return [...exported, ...[...parts].map(([name, type]) => declared(name, type))].join("\n\n");
}

type TypeOf = (schema: JsonSchema) => string;

function spelledOut(schema: JsonSchema, typeOf: TypeOf): string {
  if (schema.const !== undefined) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((choice) => JSON.stringify(choice)).join(" | ");
  if (schema.anyOf) return schema.anyOf.map((each) => typeOf(each as JsonSchema)).join(" | ");
  switch (schema.type) {
    case "integer":
      return "number";
    case "number":
    case "string":
    case "boolean":
    case "null":
      return schema.type;
    case "array":
      return listOf(typeOf(schema.items as JsonSchema));
    case "object":
      return objectOf(schema, typeOf);
    default:
      throw new Error(`can't declare a type for ${JSON.stringify(schema)}`);
  }
}

function listOf(element: string): string {
  return /^\w+$/.test(element) ? `${element}[]` : `Array<${element}>`;
}

function objectOf(schema: JsonSchema, typeOf: TypeOf): string {
  const { properties, required = [], additionalProperties } = schema;
  if (!properties) return `Record<string, ${typeOf(additionalProperties as JsonSchema)}>`;
  const fields = Object.entries(properties as Record<string, JsonSchema>).map(
    ([name, field]) =>
      `${commentOn(field)}${keyOf(name)}${required.includes(name) ? "" : "?"}: ${typeOf(field)};`,
  );
  return `{\n${fields.join("\n").replace(/^/gm, INDENT)}\n}`;
}

function keyOf(name: string): string {
  return /^\w+$/.test(name) ? name : JSON.stringify(name);
}

function declared(name: string, type: string): string {
  const line = `type ${name} = ${type};`;
  if (line.length <= LINE_WIDTH || line.includes("\n")) return line;
  return `type ${name} =${` | ${type}`.replaceAll(" | ", `\n${INDENT}| `)};`;
}

function commentOn({ description }: JsonSchema): string {
  return description ? `/** ${description} */\n` : "";
}
