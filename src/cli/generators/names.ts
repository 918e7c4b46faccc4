import { PEOPLES } from "../../content/peoples.ts";
import { span } from "../../core/spans.ts";
import { type NamesQuery, names } from "../../records/names.ts";
import type { Source } from "../formats/printer.ts";

export function namesSource(query: NamesQuery): Source {
  return {
    isSingle: false,
    records: (seed) => names(seed, query),
    loadText: async () =>
      function* (seed) {
        for (const { name, culture } of names(seed, query)) {
          yield [span(name, PEOPLES[culture].colour)];
        }
      },
  };
}
