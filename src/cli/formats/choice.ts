/** Which format a call asks for: by option, by a file's extension, or by default. */
import { extname } from "node:path";
import { likeliest, quoted } from "../../core/guesses.ts";
import { isNameIn, namesOf } from "../../core/tables.ts";
import { listed } from "../../core/words.ts";
import { UsageError, unknownWord } from "../errors.ts";
import { choiceOption, type Option } from "../options.ts";
import { FORMATS, type Format } from "./formats.ts";

/** A command, and the formats that apply to it. */
export interface Offer {
  name: string;
  formats: readonly Format[];
}

interface Asked {
  format: Format | undefined;
  json: boolean;
  output: string | undefined;
  isBatch: boolean;
}

/** Formats that there are not, and the one that does the same job. */
const STAND_INS: Record<string, Format> = {
  jpg: "png",
  jpeg: "png",
  gif: "png",
  webp: "png",
  bmp: "png",
  tiff: "png",
  pdf: "svg",
  xls: "csv",
  xlsx: "csv",
  ods: "csv",
};

export function formatOption(offer: Offer): Option<Format | undefined> {
  const about = "{} (default: text, or jsonl with --seeds)";
  const option = choiceOption("-f, --format <format>", about, offer.formats);
  const read = (typed: string | undefined) => {
    const word = typed?.trim().toLowerCase() ?? "";
    if (isNameIn(FORMATS, word)) return offered(word, offer);
    const meant = standInFor(word, offer);
    if (meant) throw unknownWord("format", word, offer.formats, meant);
    return option.read(typed);
  };
  return { ...option, read };
}

/** An option outranks an extension. */
export function chosenFormat({ format, json, output, isBatch }: Asked, offer: Offer): Format {
  if (json && format !== undefined && format !== "json") {
    throw new UsageError(`give --json or --format ${format}, not both`);
  }
  if (json) return "json";
  return format ?? formatOfFile(output ?? "", offer) ?? (isBatch ? "jsonl" : "text");
}

function formatOfFile(path: string, offer: Offer): Format | undefined {
  const extension = extname(path).slice(1).toLowerCase();
  if (extension === "") return undefined;
  const format = namesOf(FORMATS).find((name) => FORMATS[name].extensions.includes(extension));
  if (format) return offered(format, offer);
  const usual = offer.formats.map((name) => `.${FORMATS[name].extensions[0]}`);
  const standIn = standInFor(extension, offer);
  const meant = standIn ? `.${standIn}` : likeliest(`.${extension}`, usual);
  throw new UsageError(
    `no format goes with ${quoted(`.${extension}`)}${meant ? `; did you mean ${meant}?` : ""}\n` +
      `End the name in ${listed(usual, "or")}, or give --format.`,
  );
}

function standInFor(word: string, { formats }: Offer): Format | undefined {
  return formats.find((format) => format === STAND_INS[word]);
}

function offered(format: Format, { name, formats }: Offer): Format {
  if (formats.includes(format)) return format;
  throw new UsageError(`${format} doesn't apply to ${name}\nChoose from ${listed(formats, "or")}.`);
}
