import { expect, test } from "bun:test";
import { homedir } from "node:os";
import { crashLogPath, savesFolder } from "../../src/store/paths.ts";

test("the XDG variables say where files go", () => {
  const environment = { XDG_DATA_HOME: "/data/", XDG_STATE_HOME: "/state" };
  expect(savesFolder(environment)).toBe("/data/orrery/saves");
  expect(crashLogPath(environment)).toBe("/state/orrery/errors.log");
});

test.each([undefined, "", "data", "./data", "~/data"])("a value of %p is ignored", (value) => {
  const environment = { XDG_DATA_HOME: value, XDG_STATE_HOME: value };
  expect(savesFolder(environment)).toBe(`${homedir()}/.local/share/orrery/saves`);
  expect(crashLogPath(environment)).toBe(`${homedir()}/.local/state/orrery/errors.log`);
});
