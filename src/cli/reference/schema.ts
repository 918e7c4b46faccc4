import { toJsonSchema } from "@valibot/to-json-schema";
import { DUNGEON_SCHEMA } from "../../records/dungeon-schema.ts";
import { SCHEMAS } from "../../records/schemas.ts";
import type { Generator } from "./operands.ts";

const RECORDS = { ...SCHEMAS, dungeon: DUNGEON_SCHEMA };
const RECORD = { $ref: "#/definitions/record" };

/** It fits a `json` document, whether one record or a list, and so also each line of `jsonl`. */
export function schemaText(generator: Generator): string {
  const { $schema, ...record } = toJsonSchema(RECORDS[generator]);
  const schema = {
    $schema,
    title: `orrery ${generator}`,
    description: "One record, or a list of them. Later releases may add fields.",
    anyOf: [RECORD, { type: "array", items: RECORD }],
    definitions: { record },
  };
  return `${JSON.stringify(schema, null, 2)}\n`;
}
