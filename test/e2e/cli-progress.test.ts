import { afterAll, expect, test } from "bun:test";
import { readdirSync } from "node:fs";
import { allowForBusyMachines, cleanUp, EXECUTABLE, Game } from "./harness.ts";

allowForBusyMachines();
afterAll(cleanUp);

const STATUS = /\d+% {2}[\d,]+ of 1,000,000,000/;
/** More blank lines than a pipe holds, so that what follows waits for the job to have begun. */
const UNTIL_READ = "head -c 300000 /dev/zero | tr '\\0' '\\n'";
/** Two seeds, far enough apart that the job counts as long. */
const SLOW_SEEDS = `(echo 1; ${UNTIL_READ}; sleep 1.5; echo 2)`;

function inTerminal(line) {
  const env = { PATH: process.env.PATH, ORRERY: EXECUTABLE };
  return new Game({ command: ["bash", "-c", `orrery() { "$ORRERY" "$@"; }; ${line}`], env });
}

async function outputOf(line) {
  const terminal = inTerminal(`${line}; echo END`);
  await terminal.until(() => terminal.screen.includes("END"), "the end");
  return terminal;
}

test("a long job shows how far it is, and an interrupt clears up", async () => {
  const terminal = new Game({ args: ["names", "--seed", "1", "-n", "1000000000", "-o", "a.txt"] });
  await terminal.until(() => STATUS.test(terminal.screen), "progress");
  terminal.process.kill("SIGINT");
  await terminal.process.exited;
  await terminal.until(() => terminal.screen.trim() === "", "the line to go");
  expect(readdirSync(terminal.home)).toEqual([]);
});

test.concurrent.each([
  ["to a file", "> a", true],
  ["through a pipe to a file", "| cat > a", process.platform === "linux"],
  ["to the terminal", "", false],
  ["through pipes to the terminal", "| cat | cat", false],
  ["with stderr in a file", "2> b > a; cat b", false],
])("a long job written %s", async (_, redirection, isShown) => {
  const { output, screen } = await outputOf(
    `${SLOW_SEEDS} | orrery names -n 1 --seeds - ${redirection}`,
  );
  expect(/\d in \d+ s/.test(output)).toBe(isShown);
  expect(screen).not.toMatch(/\d in \d+ s/);
});

test("a short job shows nothing", async () => {
  expect((await outputOf("orrery names --seed 1 -n 1 > a")).output).toBe("END\r\n");
});

test.each(["-f png", "-f png -o /dev/stdout", "-f png -o /dev/stderr"])(
  "`%s` is refused on a terminal",
  async (options) => {
    const { screen } = await outputOf(`orrery dungeon --seed 1 ${options}; echo "exit $?"`);
    expect(screen).toMatch(/^orrery: png is not written to a terminal.*\nexit 2/);
  },
);
