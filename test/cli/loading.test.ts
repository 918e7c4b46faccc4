import { expect, test } from "bun:test";

const RUN = new URL("../../src/cli/run.ts", import.meta.url).pathname;

/** The files of `src/art/` that a call has loaded by the time it ends. */
async function artLoadedBy(call) {
  const script = `
    await (await import(${JSON.stringify(RUN)})).run(${JSON.stringify(call.split(" "))});
    console.error(JSON.stringify(Object.keys(require.cache)));`;
  const child = Bun.spawn([process.execPath, "-e", script], { stdout: "ignore", stderr: "pipe" });
  return (await child.stderr.json()).filter((path) => path.includes("/src/art/"));
}

test.each(["galaxy", "system", "ship", "ship --wreck w1-4a", "town --inside", "sky"])(
  "%s loads no painter for JSON",
  async (call) => {
    expect(await artLoadedBy(`${call} --seed 1312 --json`)).toEqual([]);
  },
  30_000,
);

test("text does load them", async () => {
  expect(await artLoadedBy("galaxy --seed 1312")).not.toEqual([]);
}, 30_000);
