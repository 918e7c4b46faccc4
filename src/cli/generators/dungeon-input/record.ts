import { shownLayout } from "../../../art/dungeon/marks.ts";
import { layoutFields } from "../../../records/dungeon.ts";
import type { Dungeon } from "../../../world/dungeon/types.ts";

/** Bun has it, but TypeScript's library doesn't yet. */
const { rawJSON } = JSON as JSON & { rawJSON(json: string): unknown };

/**
 * The record of someone else's layout, safe to print in any format. A tile that a terminal would obey
 * has a stand-in, except in JSON, which can escape it and so keep it.
 */
export function readRecord(dungeon: Dungeon): object {
  const fields = layoutFields(dungeon);
  const shown = shownLayout(fields.layout);
  if (shown === fields.layout) return fields;
  const toJSON = () => ({ ...fields, layout: rawJSON(inAscii(fields.layout)) });
  return { ...fields, layout: shown, toJSON };
}

/** JSON.stringify escapes only the first 32 of the control codes. */
function inAscii(text: string): string {
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/[^ -~]/g, escaped);
}
