/** Every format, and how to load it. Nothing here loads a format's own code until it is chosen. */
import type { ExportOptions, Subject } from "../../art/exports/subject.ts";
import { tableOf } from "../../core/tables.ts";
import type { Part, Source } from "../source.ts";
import type { StartPrinter } from "./printer.ts";

/** Which records make the rows of a table: a command's own, or those of a list inside each. */
export interface Rows {
  command: string;
  list: string | undefined;
}

/** A format in which one part can follow another. */
export interface StreamFormat {
  extensions: readonly string[];
  loadPrinter<P extends Part>(source: Source<P>, rows: Rows): Promise<StartPrinter<P>>;
}

/** A format that holds a single picture or map. */
export interface DocumentFormat {
  extensions: readonly string[];
  isBinary?: boolean;
  loadExporter(): Promise<Exporter>;
}

type Exporter = (subject: Subject, options: ExportOptions) => string | Promise<Uint8Array>;

export const FORMATS = tableOf<StreamFormat | DocumentFormat>()({
  text: {
    extensions: ["txt"],
    loadPrinter: async (source) => (await import("./text.ts")).loadTextPrinter(source),
  },
  json: {
    extensions: ["json"],
    loadPrinter: async () => (await import("./json.ts")).jsonPrinter,
  },
  jsonl: {
    extensions: ["jsonl", "ndjson"],
    loadPrinter: async () => (await import("./json.ts")).jsonLinesPrinter,
  },
  csv: {
    extensions: ["csv"],
    loadPrinter: async (source, rows) => (await import("./csv.ts")).csvPrinter(source, rows),
  },
  svg: {
    extensions: ["svg"],
    loadExporter: async () => (await import("../../art/exports/svg/svg.ts")).svgOf,
  },
  png: {
    extensions: ["png"],
    isBinary: true,
    loadExporter: async () => (await import("../../art/exports/png.ts")).pngOf,
  },
  tmx: {
    extensions: ["tmx"],
    loadExporter: async () => (await import("../../art/exports/tmx.ts")).tmxOf,
  },
  uvtt: {
    extensions: ["uvtt", "dd2vtt", "df2vtt"],
    loadExporter: async () => (await import("../../art/exports/uvtt.ts")).uvttOf,
  },
  dot: {
    extensions: ["dot", "gv"],
    loadExporter: loadDot,
  },
  layout: {
    extensions: ["layout"],
    loadPrinter: async () => (await import("./layout.ts")).layoutPrinter,
  },
});

export type Format = keyof typeof FORMATS;

/** What every generator can be written as. */
export const LIST_FORMATS: readonly Format[] = ["text", "json", "jsonl", "csv"];
/** For anything drawn. */
export const PICTURE_FORMATS: readonly Format[] = [...LIST_FORMATS, "svg", "png"];
/** For anything drawn on a grid of tiles. */
export const TILE_MAP_FORMATS: readonly Format[] = [...PICTURE_FORMATS, "tmx", "uvtt"];

async function loadDot(): Promise<Exporter> {
  const { dotOf } = await import("../../art/exports/dot.ts");
  return (subject, options) => {
    if (subject.kind !== "galaxy") throw new Error(`a ${subject.kind} is not a graph`);
    return dotOf(subject.galaxy, options);
  };
}
