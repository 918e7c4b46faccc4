import { toJsonSchema } from "@valibot/to-json-schema";
import { SCHEMAS } from "../../records/schemas.ts";
import type { Generator } from "./subjects.ts";

const RECORD = { $ref: "#/definitions/record" };

/** It fits a `json` document, whether one record or a list, and so also each line of `jsonl`. */
export function schemaText(generator: Generator): string {
  const { $schema, ...record } = toJsonSchema(SCHEMAS[generator]);
  const schema = {
    $schema,
    title: `orrery ${generator}`,
    description: "One record, or a list of them. Later releases may add fields.",
    anyOf: [RECORD, { type: "array", items: RECORD }],
    definitions: { record },
  };
  return `${JSON.stringify(schema, null, 2)}\n`;
}
