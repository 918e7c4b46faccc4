import { expect, test } from "bun:test";
import { join } from "node:path";

const APP = join(import.meta.dir, "../../src/ui/app.ts");

test("the title needs no galaxy, nor the schema of a whole save", () => {
  const script = `await import(${JSON.stringify(APP)}); console.log(Object.keys(require.cache).join("\\n"))`;
  const loaded = Bun.spawnSync([process.execPath, "-e", script]).stdout.toString().split("\n");
  expect(loaded).toContain(APP);
  expect(loaded.filter((path) => /src\/(world\/space|store\/schema\/voyage)/.test(path))).toEqual(
    [],
  );
});
