/** Builds a release. Nothing reaches dist/ unless every target asked for passes its checks. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { compile } from "../lib/executable.ts";
import { buildInto } from "../lib/staging.ts";
import { archive, checksums } from "./archive.ts";
import { layOut } from "./contents.ts";
import { run } from "./run.ts";
import { fetchRuntime } from "./runtimes.ts";
import { DIGESTS, digestOf, SAMPLES } from "./samples.ts";
import { signatureFault } from "./signature.ts";
import { checkSizes, describeSizes, measure, megabytes } from "./sizes.ts";
import { archiveOf, folderOf, type Target, targetsNamed } from "./targets.ts";

/** This machine's own build, which prints the man page, the completions and the samples. */
const NATIVE = resolve("dist/orrery");
const SUMS = "SHA256SUMS";

try {
  await release(targetsNamed(process.argv.slice(2)));
} catch (error) {
  // The bundler's errors are several in one, and Bun shows those best.
  if (!(error instanceof Error) || error instanceof AggregateError) throw error;
  console.error(`release: ${error.message}`);
  process.exitCode = 1;
}

async function release(targets: readonly Target[]): Promise<void> {
  const date = releaseDate();
  run(["scripts/build"]);
  const archives = targets.map(archiveOf);
  await buildInto("dist", [...archives, basename(DIGESTS), SUMS], async (scratch) => {
    for (const target of targets) await pack(target, scratch, date);
    const digests = SAMPLES.map((sample) => [sample, digestOf({ command: [NATIVE] }, sample)]);
    await Bun.write(join(scratch, basename(DIGESTS)), JSON.stringify(Object.fromEntries(digests)));
    await Bun.write(join(scratch, SUMS), checksums(archives.map((name) => join(scratch, name))));
  });
}

async function pack(target: Target, scratch: string, date: Date): Promise<void> {
  const runtime = fetchRuntime(target);
  // Not in the archive's folder, since the compiler leaves source maps beside it.
  const executable = join(scratch, "orrery");
  const inputs = await compile("src/main.ts", executable, runtime);

  const sizes = await measure(executable, runtime, scratch);
  checkSizes(target.name, sizes);
  const fault = target.platform === "darwin" && signatureFault(readFileSync(executable));
  if (fault) throw new Error(`macOS would refuse to run ${target.name}: ${fault}`);

  const folder = join(scratch, folderOf(target));
  layOut(folder, { executable, inputs, native: NATIVE });
  const bytes = archive(folder, date);
  writeFileSync(join(scratch, archiveOf(target)), bytes);
  console.log(`${archiveOf(target)}: ${megabytes(bytes.length)}; holds ${describeSizes(sizes)}`);
}

/** The date of every file in the archives: never the clock's, so that a build can be repeated. */
function releaseDate(): Date {
  const given = process.env.SOURCE_DATE_EPOCH;
  if (!given && !existsSync(".git")) throw new Error("outside Git, set SOURCE_DATE_EPOCH");
  const seconds = given || `${run(["git", "log", "-1", "--format=%ct"])}`.trim();
  if (!/^\d+$/.test(seconds)) throw new Error(`SOURCE_DATE_EPOCH isn't in seconds: ${seconds}`);
  return new Date(Number(seconds) * 1000);
}
