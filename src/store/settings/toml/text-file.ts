/** A text file that is its owner's, and goes back just as it came. */
import fs from "node:fs";
import { dirname, resolve } from "node:path";
import { encodingOf } from "../../../core/encoding.ts";
import { ifPossible, readBounded, replaceFile } from "../../disk/files.ts";

export interface TextFile {
  /** Without its byte-order mark. */
  text: string;
  mark: Uint8Array;
  /** `latin1` stands for any old code page: it carries every byte through unchanged. */
  encoding: "utf-8" | "utf-16le" | "utf-16be" | "latin1";
}

const MARKS = ["efbbbf", "fffe", "feff"].map((hex) => Buffer.from(hex, "hex"));
const PERMISSIONS = 0o777;
const WRITABLE = 0o222;

export function newTextFile(text: string): TextFile {
  return { text, mark: new Uint8Array(), encoding: "utf-8" };
}

/** Undefined if there is no such file. */
export function readTextFile(path: string, maxBytes: number): TextFile | undefined {
  const bytes = readBounded(path, maxBytes);
  if (!bytes) return undefined;
  const mark =
    MARKS.find((mark) => mark.equals(bytes.subarray(0, mark.length))) ?? new Uint8Array();
  const body = bytes.subarray(mark.length);
  const wide = encodingOf(bytes);
  const isUtf8 = Buffer.from(body.toString()).equals(body);
  const encoding = wide === "utf-8" && !isUtf8 ? "latin1" : wide;
  if (wide !== "utf-8" && body.length % 2 !== 0) throw new Error("it isn't text");
  const text =
    encoding === "utf-16be" ? body.swap16().toString("utf-16le") : body.toString(encoding);
  if (text.includes("\0")) throw new Error("it isn't text");
  return { text, mark, encoding };
}

/** Replaces the file whole or not at all, through any links, and with the permissions that it had. */
export function writeTextFile(path: string, file: TextFile): void {
  const target = linkedFrom(path);
  const mode = fs.statSync(target, { throwIfNoEntry: false })?.mode;
  // Renaming over a read-only file would work, against its owner's wishes.
  if (mode !== undefined && (mode & WRITABLE) === 0) throw new Error("it is read-only");
  if (mode !== undefined) fs.accessSync(target, fs.constants.W_OK);
  replaceFile(target, Buffer.concat([file.mark, bytesOf(file)]), {
    mode: mode && mode & PERMISSIONS,
  });
}

function bytesOf({ text, encoding }: TextFile): Uint8Array {
  if (encoding === "utf-16be") return Buffer.from(text, "utf-16le").swap16();
  const bytes = Buffer.from(text, encoding);
  if (bytes.toString(encoding) !== text)
    throw new Error("it isn't in UTF-8, and can't hold that character");
  return bytes;
}

/** Where a path leads, even by a link to a file that isn't there yet. */
function linkedFrom(path: string): string {
  if (fs.statSync(path, { throwIfNoEntry: false })) return fs.realpathSync(path);
  const link = ifPossible(() => fs.readlinkSync(path));
  return link === undefined ? path : linkedFrom(resolve(fs.realpathSync(dirname(path)), link));
}
