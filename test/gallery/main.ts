/** What `scripts/gallery` runs. */
import { join, relative } from "node:path";
import { cleanUp, EXECUTABLE } from "../e2e/harness.ts";
import { photograph } from "./camera.ts";
import { POSES } from "./poses.ts";

const FOLDER = join(import.meta.dir, "../../docs/gallery");

/** Pictures that the generators draw themselves, by the arguments for each. */
const PRINTS = {
  galaxy: ["galaxy", "--seed", "1312"],
};

async function make(name: string) {
  const isPrint = name in PRINTS;
  const file = join(FOLDER, `${name}.${isPrint ? "svg" : "png"}`);
  if (isPrint) await Bun.$`${EXECUTABLE} ${PRINTS[name]} -o ${file}`;
  else await photograph(await POSES[name](), file);
  console.log(relative(process.cwd(), file));
}

const all = [...Object.keys(POSES), ...Object.keys(PRINTS)];
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no picture called "${unknown}". They are: ${all.join(", ")}.`);
  process.exit(2);
}

try {
  for (const name of asked.length > 0 ? asked : all) await make(name);
} finally {
  await cleanUp();
}
