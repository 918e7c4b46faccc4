/** Each shell's completions, asked of the shell itself. */
import { afterEach, describe, expect } from "bun:test";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { orrery } from "./cli-shell.ts";
import { cleanUp, makeHome } from "./harness.ts";
import { testWith } from "./tools.ts";

afterEach(cleanUp);

/** What is typed before a tab, and the arguments that the command is then given. */
const CASES = [
  ["gal", "galaxy"],
  ["--vers", "--version"],
  ["--seed 7 wea", "--seed,7,weapons"],
  ["names --cul", "names,--culture"],
  ["names --culture hi", "names,--culture,high-house"],
  ["names --culture=qa", "names,--culture=qaari"],
  ["names --kind ship --uni", "names,--kind,ship,--unique"],
  ["--seed 7 names --kind st", "--seed,7,names,--kind,star"],
  ["armor --kind mag", "armor,--kind,mag-boots"],
  ["galaxy -f d", "galaxy,-f,dot"],
  ["names -f d", "names,-f,d"],
  ["names --seed my", "names,--seed,my"],
  ["ship -o my", "ship,-o,my map.svg"],
  ["dungeon --from my", "dungeon,--from,my map.svg"],
  ["schema to", "schema,town"],
  ["completions f", "completions,fish"],
];

/** Stands in for the executable, and logs how it was called. */
const STUB = '#!/bin/sh\nIFS=,; echo "$*" >> calls\n';

/** How to start each shell without the user's settings, and to load `_orrery` from its folder. */
const SHELLS = [
  ["bash", ["--norc", "--noprofile"], "source ./_orrery"],
  ["zsh", ["-f"], "fpath=($PWD $fpath); autoload compinit; compinit -u -D"],
  ["zsh", ["-f"], "autoload compinit; compinit -u -D; source ./_orrery"],
];

async function folderFor(shell) {
  const home = makeHome();
  writeFileSync(join(home, "_orrery"), (await orrery(["completions", shell])).out);
  writeFileSync(join(home, "orrery"), STUB, { mode: 0o755 });
  writeFileSync(join(home, "my map.svg"), "");
  return { cwd: home, env: { HOME: home, PATH: `${home}:${process.env.PATH}`, TERM: "xterm" } };
}

describe.each(SHELLS)("%s", (shell, flags, load) => {
  testWith(shell)(`completes at a tab after \`${load}\``, async () => {
    const folder = await folderFor(shell);
    const lines = [load, ...CASES.map(([typed]) => `orrery ${typed}\t`), "exit"];
    let screen = "";
    // A line is typed only once the line editor has shown a prompt for it.
    const data = (terminal, bytes) => {
      screen += Buffer.from(bytes);
      if (!screen.includes("ready>")) return;
      screen = "";
      terminal.write(`${lines.shift() ?? ""}\r`);
    };
    const child = Bun.spawn([shell, ...flags, "-i"], {
      cwd: folder.cwd,
      env: { ...folder.env, PS1: "ready> " },
      terminal: { cols: 200, rows: 50, data },
      timeout: 30_000,
      killSignal: "SIGKILL",
    });
    await child.exited;
    child.terminal.close();
    const calls = await Bun.file(join(folder.cwd, "calls")).text();
    expect(calls.trimEnd().split("\n")).toEqual(CASES.map(([, call]) => call));
  });
});

testWith("fish")("fish offers the same", async () => {
  const asked = CASES.map(([typed]) => `echo (complete -C 'orrery ${typed}' | cut -f1)`);
  const script = ["source ./_orrery", ...asked].join("\n");
  const fish = Bun.spawnSync(["fish", "--no-config", "-c", script], await folderFor("fish"));
  expect(fish.stderr.toString()).toBe("");
  const offers = fish.stdout.toString().split("\n");
  for (const [at, [typed, call]] of CASES.entries()) {
    const word = call.split(",").at(-1);
    // Fish also offers what merely contains the letters typed, after what starts with them.
    if (typed.endsWith(` ${word}`)) expect(offers[at]).not.toStartWith(word);
    else expect(offers[at]).toStartWith(word);
  }
});
