import { type Found, LineFault, wholeLayout } from "./found.ts";

/** An object or an array of them, on one line or indented over many. */
const OPENING = /^\s*(?:(?:\[\s*)?\{\s*(?:"|\}|$)|\[\s*(?:\]\s*)?$)/;

/** A string, which may lack its closing quote, or any one character outside a string. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"?|\S/gs;

/** Room for the largest layout with every tile escaped. */
const LONGEST_RECORD = 16_000_000;

export function opensJson(text: string): boolean {
  return OPENING.test(text);
}

/** Takes the `layout` of each JSON object as it closes, so that a long array streams. */
export class JsonLayouts {
  private record = "";
  private recordLine = 0;
  private depth = 0;
  private arrayLine: number | undefined;

  /** Whether the next line carries on from the last. */
  get isOpen(): boolean {
    return this.depth > 0 || this.arrayLine !== undefined;
  }

  *take(text: string, line: number): Iterable<Found> {
    let start = 0;
    for (const { 0: token, index } of text.matchAll(TOKEN)) {
      if (this.depth === 0 && token !== "{") this.takeBetweenRecords(token, line);
      else if (token === "{" && this.depth++ === 0) {
        start = index;
        this.recordLine = line;
      } else if (token === "}" && --this.depth === 0) {
        yield layoutIn(this.record + text.slice(start, index + 1), this.recordLine);
        this.record = "";
      }
    }
    if (this.depth > 0) this.record += `${text.slice(start)}\n`;
    if (this.record.length > LONGEST_RECORD) this.end();
  }

  end(): void {
    const line = this.depth > 0 ? this.recordLine : this.arrayLine;
    if (line !== undefined) throw new LineFault(line, "opens JSON that is never closed");
  }

  private takeBetweenRecords(token: string, line: number): void {
    const isInArray = this.arrayLine !== undefined;
    if (token === "[" && !isInArray) this.arrayLine = line;
    else if (token === "]" && isInArray) this.arrayLine = undefined;
    else if (token !== ",") throw new LineFault(line, 'should hold JSON objects with a "layout"');
  }
}

function layoutIn(record: string, line: number): Found {
  let fields: { layout?: unknown };
  try {
    fields = JSON.parse(record);
  } catch {
    throw new LineFault(line, "starts an object that isn't valid JSON");
  }
  if (typeof fields.layout === "string") return wholeLayout(fields.layout, line);
  throw new LineFault(line, 'has no "layout" that is a string');
}
