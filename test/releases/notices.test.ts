import { afterEach, expect, test } from "bun:test";
import { join } from "node:path";
import { notices } from "../../scripts/releases/notices.ts";
import { bundledPackages, labelOf } from "../../scripts/releases/packages.ts";
import { cleanUp } from "../e2e/harness.ts";
import { folderWith } from "./folders.ts";

afterEach(cleanUp);

/** The packages behind some inputs, where `installed` gives each package's folder and files. */
function bundle(inputs, installed) {
  const files = Object.entries(installed).flatMap(
    ([path, { needs, version = "1.0.0", ...own }]) => {
      const name = path.split("/node_modules/").at(-1);
      const manifest = JSON.stringify({ name, version, license: "MIT", dependencies: needs });
      const all = Object.entries({ "package.json": manifest, ...own });
      return all.map(([file, text]) => [`node_modules/${path}/${file}`, text]);
    },
  );
  const root = folderWith(Object.fromEntries(files));
  return bundledPackages(inputs.map((input) => join(root, input)));
}

test("only packages that gave a file are listed, each once", () => {
  const inputs = ["b/one.js", "b/lib/two.js", "@a/c/font.ttf", "b/node_modules/inner/index.js"];
  const packages = bundle(["src/main.ts", ...inputs.map((input) => `node_modules/${input}`)], {
    "@a/c": {},
    b: { needs: { unused: "1" } },
    "b/node_modules/inner": {},
    unused: {},
  });
  expect(packages.map(labelOf)).toEqual(["@a/c 1.0.0", "b 1.0.0", "inner 1.0.0"]);
});

test("a prebuilt file brings all that may be folded into it, at the version it would get", () => {
  const packages = bundle(["node_modules/a/dist/a.mjs"], {
    a: { needs: { b: "2" } },
    b: {},
    "a/node_modules/b": { version: "2.0.0", needs: { c: "1" } },
    c: { needs: { a: "1" } },
  });
  expect(packages.map(labelOf)).toEqual(["a 1.0.0", "b 2.0.0", "c 1.0.0"]);
});

test("every licence and notice is given, and one that is shared is given once", () => {
  const inputs = ["a", "b", "c"].map((name) => `node_modules/${name}/index.js`);
  const text = notices(
    bundle(inputs, {
      a: { LICENSE: "Shared terms" },
      b: { LICENSE: "For code", LICENSE_FONT: "For fonts", NOTICE: "By someone" },
      c: { "license.md": "Shared terms\n" },
    }),
  );
  expect(text).toMatch(/^a 1.0.0 \(MIT\)\nc 1.0.0 \(MIT\)\n=+\n\nShared terms\n/m);
  expect(text.split("Shared terms")).toHaveLength(2);
  expect(text).toContain("For code\n\nFor fonts\n\nBy someone");
});

test.each([
  ["a", {}],
  ["a", { LICENSE: "\n" }],
  ["a", { NOTICE: "By someone" }],
  ["seedrandom", {}],
])("%s 1.0.0 with %j stops the release", (name, files) => {
  const packages = bundle([`node_modules/${name}/index.js`], { [name]: files });
  expect(() => notices(packages)).toThrow(`${name} 1.0.0 has no licence text`);
});

test("the supplied texts are for the versions in use, and say where the source is", () => {
  const installed = (name) => join(import.meta.dir, "../../node_modules", name, "package.json");
  const names = ["@resvg/resvg-wasm", "@expo-google-fonts/fira-sans", "seedrandom"];
  const text = notices(bundledPackages(names.map(installed)), { withBun: true });
  const sources = [Bun.revision, process.versions.webkit, process.versions.tinycc, "resvg-js"];
  const licences = ["LIBRARY GENERAL PUBLIC", "Mozilla Public License Version 2.0", "OPEN FONT"];
  for (const words of [...sources, ...licences]) expect(text).toContain(words);
});
