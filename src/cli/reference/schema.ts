import { toJsonSchema } from "@valibot/to-json-schema";
import { SCHEMAS } from "../../records/schemas.ts";
import { doctorRecord } from "../doctor/schema.ts";
import { jsonDocument } from "../formats/json.ts";
import { scoreRecord } from "../scores/schema.ts";
import type { JsonCommand } from "./subjects.ts";

const RECORDS = { ...SCHEMAS, scores: scoreRecord, doctor: doctorRecord };
const RECORD = { $ref: "#/definitions/record" };

/** It fits a `json` document, whether one record or a list, and so also each line of `jsonl`. */
export function schemaText(command: JsonCommand): string {
  const { $schema, ...record } = toJsonSchema(RECORDS[command]);
  return jsonDocument({
    $schema,
    title: `orrery ${command}`,
    description: "One record, or a list of them. Later releases may add fields.",
    anyOf: [RECORD, { type: "array", items: RECORD }],
    definitions: { record },
  });
}
