/** Reading JSON that may be anything, in bounded time and memory. */

/** Shorter text can do no harm, and is parsed without being measured. */
const HARMLESS_LENGTH = 1 << 18;
/** Over twice what the largest save or the longest game can hold. */
const MAX_VALUES = 4_000_000;
const MAX_DEPTH = 64;

/** About how many values some JSON holds, and how deeply they nest, found without parsing it. */
export function bulkOf(json: string): { values: number; depth: number } {
  let [values, depth, open] = [1, 0, 0];
  for (let index = 0; index < json.length; index++) {
    const mark = json[index];
    if (mark === '"') index = endOfString(json, index);
    else if (mark === "]" || mark === "}") open--;
    else if (mark === ",") values++;
    else if (mark === "[" || mark === "{") {
      values++;
      depth = Math.max(depth, ++open);
    }
  }
  return { values, depth };
}

function endOfString(json: string, start: number): number {
  let index = start + 1;
  while (index < json.length && json[index] !== '"') index += json[index] === "\\" ? 2 : 1;
  return index;
}

/** What a file holds, or else why not, as a clause. The parser's own message would quote the file. */
export function jsonIn(text: string): { json: unknown; fault?: string } {
  if (text.length > HARMLESS_LENGTH) {
    const { values, depth } = bulkOf(text);
    const isTooMuch = values > MAX_VALUES || depth > MAX_DEPTH;
    if (isTooMuch) return { json: undefined, fault: "it holds far more than any game could" };
  }
  const json = parsed(text);
  return json === undefined ? { json, fault: "it isn't complete, valid JSON" } : { json };
}

/** Undefined if it isn't JSON. It is for text whose bulk is known. */
export function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
