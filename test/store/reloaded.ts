import { expect } from "bun:test";
import { decode, encode } from "../../src/store/format.ts";

/** A voyage after saving and loading, in which nothing may be lost. */
export function reloaded(voyage) {
  const loaded = decode(encode(voyage, new Date(0)));
  expect(loaded).toMatchObject({ kind: "save", notices: [], isCrawlLost: false });
  return loaded.voyage;
}
