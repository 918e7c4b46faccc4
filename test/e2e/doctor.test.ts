import { afterEach, expect, test } from "bun:test";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { configPath } from "./config.ts";
import { allowForBusyMachines, cleanUp, EXECUTABLE, Game, makeHome } from "./harness.ts";

allowForBusyMachines();
afterEach(cleanUp);

const TO_FILE = `"$0" doctor --json < /dev/null > report.json`;

function inShell(script: string, options = {}) {
  const env = { PATH: process.env.PATH, ...options.env };
  return new Game({ ...options, env, command: ["/bin/sh", "-c", script, EXECUTABLE] });
}

async function reportOf(shell) {
  expect(await shell.exited()).toBe(0);
  const { findings } = JSON.parse(readFileSync(join(shell.home, "report.json"), "utf8"));
  return Object.fromEntries(findings.map((finding) => [finding.check, finding]));
}

test("piped, it measures the terminal, and leaves that and the disk as they were", async () => {
  const shell = inShell(`stty -g; "$0" doctor | cat > report.txt; stty -g`);
  const modes = shell.emulator.modes;
  expect(await shell.exited()).toBe(0);
  const report = readFileSync(join(shell.home, "report.txt"), "utf8");
  expect(report).toMatch(/^[\n -~]+$/);
  expect(report).toMatch(/colours +ok +24-bit, because of COLORTERM=truecolor/);
  expect(report).toMatch(/held keys +ok.*\nglyph widths +ok.*\nsize +ok +120x40\nmouse +ok/);
  const [before, after, ...rest] = shell.screen.trimEnd().split("\n");
  expect([after, rest, shell.emulator.modes]).toEqual([before, [], modes]);
  expect(readdirSync(shell.home)).toEqual(["report.txt"]);
});

test("each shortfall has the fix for that terminal", async () => {
  const home = makeHome();
  mkdirSync(dirname(configPath(home)), { recursive: true });
  writeFileSync(configPath(home), 'pallete = "red-green"\n');
  writeFileSync(join(home, "data"), "");
  const env = { TERM_PROGRAM: "iTerm.app" };
  const shell = inShell(TO_FILE, { home, env, kitty: false, width: 70 });
  const { unicode } = shell.emulator.xterm;
  const wcwidth = (code) => (code === 0x2500 ? 2 : 1);
  unicode.register({ version: "wide", wcwidth, charProperties: (code) => wcwidth(code) << 1 });
  unicode.activeVersion = "wide";

  const report = await reportOf(shell);
  expect(report["held-keys"].fix[0]).toContain("Apps can change how keys are reported");
  expect(report["glyph-widths"].found).toContain("U+2500 is 2");
  expect(report["glyph-widths"].fix[0]).toContain("Ambiguous characters");
  expect(report.size.status).toBe("problem");
  expect(report.saves.found).toContain("a file is where its folder should be");
  expect(report.settings.found).toContain("line 1");
});

test("it lists the key clashes that the settings screen does", async () => {
  const home = makeHome();
  mkdirSync(dirname(configPath(home)), { recursive: true });
  writeFileSync(configPath(home), '[keys.common]\nexplore = "z"\n');
  const shell = inShell(`"$0" doctor < /dev/null > report.txt`, { home });
  expect(await shell.exited()).toBe(0);
  expect(readFileSync(join(home, "report.txt"), "utf8")).toMatch(
    /^key clash +ok +In a vault: "z" is Explore, so Zap is on "o"\.$/m,
  );
});

test("it doesn't hang on a silent terminal, a dumb one, or in the background", async () => {
  const silent = inShell(TO_FILE);
  silent.stall();
  const dumb = inShell(TO_FILE, { env: { TERM: "dumb" } });
  const background = inShell(`set -m; ${TO_FILE} & wait $!`);
  const reports = await Promise.all([silent, dumb, background].map(reportOf));
  expect(reports.map(({ terminal }) => terminal.found)).toEqual([
    "gave no answer",
    expect.stringContaining("TERM=dumb"),
    expect.stringContaining("background"),
  ]);
  expect(dumb.output).toBe("");
});
