import { expect, test } from "bun:test";
import { COMMANDS, PLAY } from "../../src/cli/commands.ts";
import { orrery, shell } from "./cli-shell.ts";
import { testWith } from "./tools.ts";

// The `man` of macOS and the BSDs has no --warnings; `mandb` comes with the one that has.
const testWithMan = testWith("man", "mandb");

function typeset(columns) {
  return shell(`orrery man | LC_ALL=C.UTF-8 MANWIDTH=${columns} man --warnings=w -l -`);
}

testWithMan("the manual page is set without a warning", async () => {
  expect(await typeset(80)).toMatchObject({ err: "", code: 0 });
});

testWithMan("it has every command, operand, option and example, fit to paste", async () => {
  const { out } = await typeset(400);
  for (const { operands = [], options, examples } of [PLAY, ...COMMANDS]) {
    for (const { call } of examples) expect(out).toContain(`orrery ${call}`.trimEnd());
    for (const { flags } of options) expect(out).toContain(flags.replace(/[<>]/g, ""));
    for (const { name } of operands) expect(out).toContain(`<${name}>`);
  }
});

test("what the generators share is said once, under its own heading", async () => {
  const { out } = await orrery("man");
  const [, shared] = /\.SS Of every generator(.*)\.SH COMMANDS/s.exec(out);
  expect(shared).toContain("every seed in a range");
  expect(out.match(/every seed in a range/g)).toHaveLength(1);
});
