import { encodingOf } from "../core/encoding.ts";
import { grouped } from "../core/words.ts";
import { UsageError } from "./errors.ts";

/** Far more than any line that makes sense, so that input without line breaks can't fill memory. */
const LONGEST_LINE = 2_000_000;

/** A carriage return at the very end may be half of a CRLF, so it waits for what follows. */
const LINE_BREAK = /\r\n|\n|\r(?!$)/;

/** NUL, or the mark that a decoder leaves where bytes made no sense. */
const NOT_TEXT = /[\0\ufffd]/;

/**
 * The lines of UTF-8 or UTF-16 text, without their endings, in groups as they arrive.
 * `source` names the input in errors.
 */
export async function* readLines(
  input: AsyncIterable<Uint8Array>,
  source: string,
): AsyncIterable<string[]> {
  let linesRead = 0;
  let unfinished = "";
  const refuse = (fault: string) => new UsageError(`line ${linesRead + 1} of ${source} ${fault}`);

  function* checked(lines: string[]): Iterable<string[]> {
    const bad = lines.findIndex((line) => NOT_TEXT.test(line));
    const good = bad < 0 ? lines : lines.slice(0, bad);
    linesRead += good.length;
    yield good;
    if (bad >= 0) throw refuse("isn't UTF-8 or UTF-16 text; save it as UTF-8");
  }

  for await (const text of decoded(input)) {
    const lines = (unfinished + text).split(LINE_BREAK);
    unfinished = lines.pop() ?? "";
    yield* checked(lines);
    if (unfinished.length > LONGEST_LINE) {
      throw refuse(`is over ${grouped(LONGEST_LINE)} characters long`);
    }
  }
  if (unfinished !== "") yield* checked([unfinished.replace(/\r$/, "")]);
}

async function* decoded(input: AsyncIterable<Uint8Array>): AsyncIterable<string> {
  let decoder: TextDecoder | undefined;
  let held: Uint8Array = new Uint8Array();
  for await (const chunk of input) {
    held = Buffer.concat([held, chunk]);
    if (!decoder && held.length < 2) continue;
    decoder ??= new TextDecoder(encodingOf(held));
    yield decoder.decode(held, { stream: true });
    held = new Uint8Array();
  }
  yield (decoder ?? new TextDecoder()).decode(held);
}
