import * as v from "valibot";
import { type Fields, peek, type Schema } from "./parts.ts";

/** The member of a union that may have some `type`, though it may have others too. */
type Member<Union, Type> = Union extends { type: infer Types }
  ? Type extends Types
    ? Union
    : never
  : never;

/** For each `type` in a union, a schema for each of its other fields. */
export type Variants<Union extends { type: string }> = {
  [Type in Union["type"]]: Fields<Omit<Member<Union, Type>, "type">>;
};

/** A union's schema, which stops compiling when the union gains or loses a member or a field. */
export function variantOf<Union extends { type: string }>(table: Variants<Union>): Schema<Union> {
  const schemas: Record<string, Schema<unknown>> = {};
  for (const [type, fields] of Object.entries(table)) {
    schemas[type] = v.object({ type: v.literal(type), ...(fields as v.ObjectEntries) });
  }
  return unionBy("type", schemas) as Schema<Union>;
}

/** Whichever of some schemas the input's `field` names. */
export function unionBy<Union>(
  field: string,
  schemas: Readonly<Record<string, Schema<Union>>>,
): Schema<Union> {
  const byName = new Map<unknown, Schema<Union>>(Object.entries(schemas));
  return v.lazy((input) => byName.get(peek(input, field)) ?? v.never());
}
