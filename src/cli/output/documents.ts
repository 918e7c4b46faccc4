/** Running a job in a format that holds one picture or map. */
import { TooLargeError } from "../../art/exports/subject.ts";
import { UsageError } from "../errors.ts";
import type { DocumentFormat } from "../formats/formats.ts";
import { type DrawnPart, isDrawn, type Part } from "../source.ts";
import { isTerminal } from "./descriptors.ts";
import { type Field, openSink, pathFor, splitsBy } from "./destination.ts";
import type { Job } from "./job.ts";
import { writeWhole } from "./sink.ts";

export async function writeDocuments<P extends Part>(job: Job<P>, format: DocumentFormat) {
  const { destination, cellSize, isForPlayers } = job;
  if (format.isBinary && destination === undefined && isTerminal("stdout")) {
    throw notForTerminals(job, format);
  }
  const exported = await format.loadExporter();
  let isEmpty = true;
  try {
    for await (const part of drawnParts(job, format)) {
      const data = await exported(part.subject(), {
        caption: part.caption,
        cellSize,
        isForPlayers,
      });
      await writeDocument(job, format, part, data);
      isEmpty = false;
    }
  } catch (error) {
    if (!(error instanceof TooLargeError)) throw error;
    throw new UsageError(`${error.message}\nGive a smaller --cell-size.`);
  }
  await job.source.finish?.();
  if (isEmpty) throw new UsageError("the input is empty, so there is nothing to draw");
}

async function writeDocument<P extends Part>(
  job: Job<P>,
  format: DocumentFormat,
  part: Part,
  data: string | Uint8Array,
): Promise<void> {
  const sink = await openSink(pathFor(job.destination, part));
  await writeWhole(sink, async () => {
    if (format.isBinary && sink.columns !== undefined) throw notForTerminals(job, format);
    await sink.write(data);
  });
  job.progress.update(sink);
}

/** If names might clash, a part is held back until it is known to be the only one. */
async function* drawnParts<P extends Part>(
  job: Job<P>,
  format: DocumentFormat,
): AsyncIterable<DrawnPart> {
  const isEachNamed = fieldsThatVary(job).every((field) => splitsBy(job.destination, field));
  let held: DrawnPart | undefined;
  for await (const parts of job.parts) {
    for (const part of parts) {
      if (!isDrawn(part)) throw new Error(`${job.command} has nothing to draw`);
      if (held) throw needsFiles(job, format);
      if (isEachNamed) yield part;
      else held = part;
    }
  }
  if (held) yield held;
}

function fieldsThatVary<P extends Part>({ isBatch, source }: Job<P>): Field[] {
  const fields: Field[] = [];
  if (isBatch) fields.push("seed");
  if (!source.isSingle) fields.push("n");
  return fields;
}

function needsFiles<P extends Part>(job: Job<P>, { extensions }: DocumentFormat): UsageError {
  const fields = fieldsThatVary(job).map((field) => `{${field}}`);
  const example = `${[job.command, ...fields].join("-")}.${extensions[0]}`;
  return new UsageError(
    `a batch of pictures or maps needs a file for each\n` +
      `Put ${fields.join(" and ")} in the name: -o '${example}'`,
  );
}

function notForTerminals<P extends Part>(job: Job<P>, { extensions }: DocumentFormat): UsageError {
  const [extension] = extensions;
  return new UsageError(
    `${extension} is not written to a terminal; give -o ${job.command}.${extension}, or a pipe`,
  );
}
