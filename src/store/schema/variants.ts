import * as v from "valibot";
import { type Fields, peek, type Schema } from "./parts.ts";

/** For each `type` in a union, a schema for each of its other fields. */
export type Variants<Union extends { type: string }> = {
  [Type in Union["type"]]: Fields<Omit<Union & { type: Type }, "type">>;
};

/** A union's schema, which stops compiling when the union gains or loses a member or a field. */
export function variantOf<Union extends { type: string }>(table: Variants<Union>): Schema<Union> {
  const byType = new Map<unknown, Schema<unknown>>();
  for (const [type, fields] of Object.entries(table)) {
    byType.set(type, v.object({ type: v.literal(type), ...(fields as v.ObjectEntries) }));
  }
  return v.lazy((input) => byType.get(peek(input, "type")) ?? v.never()) as Schema<Union>;
}
