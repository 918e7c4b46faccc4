import { PEOPLES } from "../../content/peoples.ts";
import { span } from "../../core/spans.ts";
import { type NamesQuery, names } from "../../records/names.ts";
import type { NameRecord } from "../../records/schemas.ts";
import type { Source } from "../source.ts";
import { type ListPart, listSource } from "./list.ts";

export function namesSource(query: NamesQuery): Source<ListPart<NameRecord>> {
  return listSource(
    (seed) => names(seed, query),
    async () =>
      function* ({ records }) {
        for (const { name, culture } of records()) yield [span(name, PEOPLES[culture].colour)];
      },
  );
}
