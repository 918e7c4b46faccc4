/** The bytes of a save: from a voyage, and back. */
import { isUtf8 } from "node:buffer";
import * as v from "valibot";
import { clip } from "../core/text.ts";
import type { Voyage } from "../game/voyage/voyage.ts";
import { headingFor } from "./heading.ts";
import { jsonIn } from "./json.ts";
import { isNewer, migrated, SAVE_FORMAT } from "./migrations.ts";
import { peek, type Schema, TEXT, wholeBetween } from "./schema/parts.ts";
import { Unknowns } from "./schema/unknowns.ts";
import { voyageSchema } from "./schema/voyage.ts";
import { summaryOf } from "./summary.ts";

export const MAX_SAVE_BYTES = 16 * 1024 * 1024;

const FORMAT = SAVE_FORMAT.name;
/** How every save begins, as written. */
const OPENING = `{"format":"${FORMAT}"`;
const BETWEEN_FIELDS = Buffer.from(",\n");
const CLOSING = Buffer.from("}\n");
const NAME_WIDTH = 40;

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
  /** So many hired frames made no sense, and `voyage` is without them. `notices` names them. */
  framesLost: number;
}

/** `garbled` isn't JSON, and has no mark of whose it was. A `cause` is a clause to follow a colon. */
export type Decoded =
  Contents | { kind: "newer" | "foreign" } | { kind: "damaged" | "garbled"; cause: string };

export function encode(voyage: Voyage, playedAt: Date): Buffer {
  const lines = Object.entries(voyage).map(([field, value]) =>
    lineFor(field, JSON.stringify(value)),
  );
  const body = bodyOf(lines);
  return Buffer.concat([headingFor({ playedAt, summary: summaryOf(voyage) }, body.length), body]);
}

export function lineFor(field: string, json: string): Buffer {
  return Buffer.from(`"${field}":${json}`);
}

/** What follows the heading: a line for each of the voyage's fields. */
export function bodyOf(lines: readonly Buffer[]): Buffer {
  return Buffer.concat([...lines.flatMap((line) => [BETWEEN_FIELDS, line]).slice(1), CLOSING]);
}

/** Never throws, whatever the bytes. */
export function decode(bytes: Uint8Array): Decoded {
  const text = new TextDecoder().decode(bytes);
  const { json, fault } = jsonIn(text);
  if (fault) {
    const isOurs = text.includes(FORMAT) || OPENING.startsWith(text);
    return { kind: isOurs ? "damaged" : "garbled", cause: fault };
  }
  if (peek(json, "format") !== FORMAT && !hasOurFields(json)) return { kind: "foreign" };
  if (isNewer(SAVE_FORMAT, json)) return { kind: "newer" };
  if (!isUtf8(bytes)) return { kind: "damaged", cause: "its text isn't UTF-8" };
  const header = v.safeParse(HEADER, json);
  if (!header.success) return { kind: "damaged", cause: faultOf(header.issues[0]) };
  const save = migrated(SAVE_FORMAT, header.output);
  return save ? contentsOf(save) : { kind: "damaged", cause: "it can't be brought up to date" };
}

const unknowns = new Unknowns();
let schema: Schema<Voyage> | undefined;

/** The schema is dearer to make than to run, so there is one. `unknowns` then speaks of this input. */
function parseVoyage(input: unknown) {
  schema ??= voyageSchema(unknowns);
  unknowns.forget();
  return v.safeParse(schema, input, { abortEarly: true });
}

/** What would stop a voyage from loading whole once it was saved, if anything. */
export function faultIn(voyage: Voyage): string | undefined {
  const { issues } = parseVoyage(voyage);
  return issues && faultOf(issues[0]);
}

/** Tells a save whose `format` is damaged from another program's file. */
function hasOurFields(json: unknown): boolean {
  return ["seed", "captain", "tipOffs"].every((key) => peek(json, key) !== undefined);
}

/** A game within the game that makes no sense is lost by itself, and the character plays on. */
function contentsOf(save: Record<string, unknown>): Decoded {
  const parsed = parseVoyage(save);
  if (parsed.success) {
    const found = { voyage: parsed.output, playedAt: dateOf(save.playedAt) };
    return {
      kind: "save",
      ...found,
      notices: unknowns.notices(),
      isCrawlLost: false,
      framesLost: 0,
    };
  }
  const [issue] = parsed.issues;
  const [field, part, game] = issue.path?.map(({ key }) => String(key)) ?? [];
  if (field === "crawl") return withoutCrawl(save);
  if (field === "delves" && part === "frames" && game) return withoutFrame(save, game);
  return { kind: "damaged", cause: faultOf(issue) };
}

/** Were `boardedId` kept, the next wreck to be left would take that one's place, loot and all. */
function withoutCrawl(save: Record<string, unknown>): Decoded {
  const rest = contentsOf({ ...save, crawl: null, boardedId: null });
  return rest.kind === "save" ? { ...rest, isCrawlLost: true } : rest;
}

function withoutFrame(save: Record<string, unknown>, game: string): Decoded {
  const frames = peek(save.delves, "frames");
  const delves = { ...Object(save.delves), frames: { ...Object(frames), [game]: null } };
  const rest = contentsOf({ ...save, delves });
  if (rest.kind !== "save") return rest;
  const name = v.safeParse(TEXT, [game, "tape", "setup", "name"].reduce(peek, frames));
  const frame = name.success ? `The hired frame ${clip(name.output, NAME_WIDTH)}` : "A hired frame";
  const notices = [`${frame} was damaged, and is lost.`, ...rest.notices];
  return { ...rest, notices, framesLost: rest.framesLost + 1 };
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
