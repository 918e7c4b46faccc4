import { expect, test } from "bun:test";
import { editTerminal } from "../../scripts/lib/static-terminal-kit.ts";

const source = await Bun.file(require.resolve("terminal-kit/lib/Terminal.js")).text();

test("no computed require is left in terminal-kit", () => {
  const computed = /require\([^)]*\+/;
  expect(source).toMatch(computed);
  expect(editTerminal(source)).not.toMatch(computed);
});

test("the build fails if terminal-kit's source changes", () => {
  const changed = source.replace("'./termconfig/'", "'./configs/'");
  expect(() => editTerminal(changed)).toThrow("terminal-kit has changed");
});
