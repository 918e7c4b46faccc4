import { expect, test } from "bun:test";
import { readCallOf } from "../../src/cli/call.ts";
import { COPY, LIST } from "./sample-commands.ts";

function operandsOf(command, line) {
  const { typedFor } = readCallOf(command, line.split(" ").filter(Boolean));
  return command.operands.map((operand) => operand.read(typedFor(operand)));
}

test.each([
  ["move a b", ["move", "a", "b"]],
  ["--mode keep MOVE --quiet a --mode=merge b", ["move", "a", "b"]],
  ["link - B", ["link", "-", "B"]],
  ["link -- -a --quiet", ["link", "-a", "--quiet"]],
])("copy %s", (line, operands) => {
  expect(operandsOf(COPY, line)).toEqual(operands);
});

test("an optional operand may be left out", () => {
  expect(operandsOf(LIST, "")).toEqual([undefined]);
  expect(operandsOf(LIST, "old")).toEqual(["old"]);
  expect(() => operandsOf(LIST, "odl")).toThrow('unknown age "odl"');
});

test.each([
  ["", "missing way; give link or move"],
  ["move", "missing file; give the file to copy"],
  ["mvoe a b", 'unknown way "mvoe"; did you mean move?'],
  ["move a b c", 'unexpected argument "c"; see orrery copy --help'],
  ["move --quite a b", 'unknown option "--quite"; did you mean --quiet?'],
])("copy %s is refused", (line, message) => {
  expect(() => operandsOf(COPY, line)).toThrow(message);
});

test("help shows which are needed, and what each may be", () => {
  const { answer } = readCallOf(COPY, ["--help"]);
  expect(answer).toContain("Usage: orrery copy [options] <way> <file> <folder>");
  expect(answer).toMatch(/way +link or move/);
  expect(readCallOf(LIST, ["--help"]).answer).toContain("orrery list [options] [age]");
});
