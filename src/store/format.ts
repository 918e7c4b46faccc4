/** The bytes of a save: from a voyage, and back. */
import { isUtf8 } from "node:buffer";
import * as v from "valibot";
import { EDITION } from "../core/seed.ts";
import type { Voyage } from "../game/voyage/voyage.ts";
import { ifPossible } from "./disk/files.ts";
import { markOf, migrated, SAVE_FORMAT } from "./migrations.ts";
import { peek, wholeBetween } from "./schema/parts.ts";
import { Unknowns } from "./schema/unknowns.ts";
import { voyageSchema } from "./schema/voyage.ts";

export const MAX_SAVE_BYTES = 16 * 1024 * 1024;

const FORMAT = SAVE_FORMAT.name;
/** How every save begins, as written. */
const OPENING = `{"format":"${FORMAT}"`;

const HEADER = v.looseObject({
  format: v.literal(FORMAT),
  version: wholeBetween(1),
  edition: wholeBetween(1),
});

export interface Contents {
  kind: "save";
  voyage: Voyage;
  playedAt: Date;
  /** What had to be left out or replaced, in sentences. */
  notices: string[];
  /** The crawl in it made no sense, and `voyage` is without it. */
  isCrawlLost: boolean;
}

/** `garbled` isn't JSON, and has no mark of whose it was. A `cause` is a clause to follow a colon. */
export type Decoded =
  Contents | { kind: "newer" | "foreign" } | { kind: "damaged" | "garbled"; cause: string };

export function encode(voyage: Voyage, playedAt: Date): Buffer {
  const header = { ...markOf(SAVE_FORMAT), edition: EDITION, playedAt };
  return Buffer.from(`${JSON.stringify({ ...header, ...voyage })}\n`);
}

/** Never throws, whatever the bytes. */
export function decode(bytes: Uint8Array): Decoded {
  const text = new TextDecoder().decode(bytes);
  const json = ifPossible((): unknown => JSON.parse(text));
  if (json === undefined) {
    const isOurs = text.includes(FORMAT) || OPENING.startsWith(text);
    return { kind: isOurs ? "damaged" : "garbled", cause: "it isn't complete, valid JSON" };
  }
  if (peek(json, "format") !== FORMAT && !hasOurFields(json)) return { kind: "foreign" };
  if (exceeds(json, "version", markOf(SAVE_FORMAT).version) || exceeds(json, "edition", EDITION)) {
    return { kind: "newer" };
  }
  if (!isUtf8(bytes)) return { kind: "damaged", cause: "its text isn't UTF-8" };
  const header = v.safeParse(HEADER, json);
  if (!header.success) return { kind: "damaged", cause: faultOf(header.issues[0]) };
  const save = migrated(SAVE_FORMAT, header.output);
  return save ? contentsOf(save) : { kind: "damaged", cause: "it can't be brought up to date" };
}

/** What would stop a voyage from loading whole once it was saved, if anything. */
export function faultIn(voyage: Voyage): string | undefined {
  const { issues } = parse(voyage, new Unknowns());
  return issues && faultOf(issues[0]);
}

/** Tells a save whose `format` is damaged from another program's file. */
function hasOurFields(json: unknown): boolean {
  return ["seed", "captain", "tipOffs"].every((key) => peek(json, key) !== undefined);
}

function exceeds(json: unknown, key: string, limit: number): boolean {
  const value = peek(json, key);
  return typeof value === "number" && value > limit;
}

function contentsOf(save: Record<string, unknown>, isCrawlLost = false): Decoded {
  const unknowns = new Unknowns();
  const { success, output: voyage, issues } = parse(save, unknowns);
  if (success) {
    const playedAt = dateOf(save.playedAt);
    return { kind: "save", voyage, playedAt, notices: unknowns.notices(), isCrawlLost };
  }
  if (issues[0].path?.[0].key === "crawl") return contentsOf({ ...save, crawl: null }, true);
  return { kind: "damaged", cause: faultOf(issues[0]) };
}

function parse(input: unknown, unknowns: Unknowns) {
  return v.safeParse(voyageSchema(unknowns), input, { abortEarly: true });
}

/** The date only orders the list, so a bad one is no reason to refuse a save. */
function dateOf(value: unknown): Date {
  return new Date((typeof value === "string" && Date.parse(value)) || 0);
}

function faultOf(issue: v.BaseIssue<unknown>): string {
  // A check on the game as a whole has no field to name, and brings its own words.
  if (issue.type === "check" && !issue.path) return issue.message;
  const verdict = issue.input === undefined ? "is missing" : "makes no sense";
  return `"${v.getDotPath(issue)}" ${verdict}`;
}
