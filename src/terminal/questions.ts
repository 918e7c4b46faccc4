/** What `probe.ts` asks a terminal, and how to read the replies. */
import type { Size } from "../core/geometry.ts";
import { hasReleases } from "./decoder.ts";
import { ALL_KEY_FLAGS, ASK_ATTRIBUTES } from "./modes.ts";
import { CSI, ESC } from "./tokenizer.ts";

const ASK_POSITION = `${CSI}6n`;
const SAVE_CURSOR = `${ESC}7`;
const RESTORE_CURSOR = `${ESC}8`;
const ASK_NAME = `${CSI}>0q`;
const ASK_SGR_MOUSE = `${CSI}?1006$p`;

const REPLIES = {
  attributes: reply(/\[\?[\d;]*c/),
  flags: reply(/\[\?(\d+)u/),
  mouse: reply(/\[\?1006;(\d)\$y/),
  name: reply(/P>\|([ -~]{1,80})/),
  position: reply(/\[(\d+);(\d+)R/, "g"),
};
/** What a terminal says of a mode that it doesn't know, or will never switch on. */
const MODE_IS_MISSING = ["0", "4"];

/** Undefined is whatever the terminal didn't say. */
export interface Answers {
  name: string | undefined;
  size: Size | undefined;
  hasReleases: boolean;
  hasMouse: boolean | undefined;
  /** How many cells each glyph moved the cursor. */
  widths: ReadonlyMap<string, number> | undefined;
}

/** The glyphs are drawn on the cursor's own line, which is then wiped. Nothing scrolls. */
export function questionsAbout(glyphs: readonly string[]): string {
  return [
    `${CSI}>${ALL_KEY_FLAGS}u${CSI}?u${CSI}<u`,
    ASK_NAME,
    // Apple's Terminal prints the end of this one, which is wiped with the glyphs.
    ASK_SGR_MOUSE,
    ...glyphs.map((glyph) => `\r${glyph}${ASK_POSITION}`),
    `\r${CSI}K`,
    `${SAVE_CURSOR}${CSI}9999;9999H${ASK_POSITION}${RESTORE_CURSOR}`,
    ASK_ATTRIBUTES,
  ].join("");
}

export function isComplete(replies: string): boolean {
  return REPLIES.attributes.test(replies);
}

export function answersIn(replies: string, glyphs: readonly string[]): Answers {
  const places = Array.from(replies.matchAll(REPLIES.position), ([, row, column]) => ({
    width: Number(column),
    height: Number(row),
  }));
  const isMeasured = places.length === glyphs.length + 1;
  const widths = glyphs.map((glyph, index) => [glyph, (places[index]?.width ?? 0) - 1] as const);
  const mouse = REPLIES.mouse.exec(replies)?.[1];
  return {
    name: REPLIES.name.exec(replies)?.[1],
    size: isMeasured ? places.at(-1) : undefined,
    hasReleases: hasReleases(Number(REPLIES.flags.exec(replies)?.[1] ?? 0)),
    hasMouse: mouse === undefined ? undefined : !MODE_IS_MISSING.includes(mouse),
    widths: isMeasured ? new Map(widths) : undefined,
  };
}

function reply(afterEscape: RegExp, flags = ""): RegExp {
  return new RegExp(ESC + afterEscape.source, flags);
}
