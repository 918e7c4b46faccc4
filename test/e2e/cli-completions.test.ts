/** Each shell's completions, asked of the shell itself. */
import { afterEach, describe, expect } from "bun:test";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { COMMANDS, PLAY } from "../../src/cli/commands.ts";
import { COMPLETIONS } from "../../src/cli/reference/completions.ts";
import { COPY, LIST } from "../cli/sample-commands.ts";
import { orrery } from "./cli-shell.ts";
import { cleanUp, makeHome } from "./harness.ts";
import { testWith } from "./tools.ts";

afterEach(cleanUp);

/** What is typed before a tab, and the arguments that the command is then given. */
const CASES = [
  ["gal", "galaxy"],
  ["--vers", "--version"],
  ["--seed 7 wea", "--seed,7,weapons"],
  ["--seed=7 names --cul", "--seed=7,names,--culture"],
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
  ["mine --pa", "mine,--path"],
  ["schema to", "schema,town"],
  ["completions f", "completions,fish"],
];

/** The same, for commands with every kind of operand. */
const OPERAND_CASES = [
  ["copy m", "copy,move"],
  ["copy --mode keep m", "copy,--mode,keep,move"],
  ["copy --mode=keep --quiet m", "copy,--mode=keep,--quiet,move"],
  ["copy --mode m", "copy,--mode,merge"],
  ["copy move my", "copy,move,my map.svg"],
  ["copy move --qu", "copy,move,--quiet"],
  ["copy move - mi", "copy,move,-,mines"],
  ["list n", "list,new"],
  ["list new o", "list,new,o"],
];

const SCRIPTS = [
  ["its own", async (shell) => (await orrery(["completions", shell])).out, CASES],
  [
    "operands",
    (shell) => COMPLETIONS[shell]({ play: PLAY, commands: [...COMMANDS, COPY, LIST] }),
    OPERAND_CASES,
  ],
];

/** Stands in for the executable, and logs how it was called. */
const STUB = '#!/bin/sh\nIFS=,; echo "$*" >> calls\n';

/** As the bash 3.2 of macOS would: it has no `compopt`, and splits words only at spaces. */
const LOAD_AS_OLD_BASH = [
  "enable -n compopt",
  "source ./_orrery",
  'old() { read -ra COMP_WORDS <<<"$COMP_LINE"; COMP_CWORD=$(($(wc -w <<<"$COMP_LINE") - 1)); _orrery; }',
  "$(complete -p orrery | sed s/_orrery/old/)",
].join("; ");

/** How to start each shell without the user's settings, and to load `_orrery` from its folder. */
const SHELLS = [
  ["bash", ["--norc", "--noprofile"], "source ./_orrery"],
  ["bash", ["--norc", "--noprofile"], LOAD_AS_OLD_BASH, "loading as version 3.2"],
  ["zsh", ["-f"], "fpath=($PWD $fpath); autoload compinit; compinit -u -D"],
  ["zsh", ["-f"], "autoload compinit; compinit -u -D; source ./_orrery"],
];

async function folderFor(script) {
  const home = makeHome();
  writeFileSync(join(home, "_orrery"), script);
  writeFileSync(join(home, "orrery"), STUB, { mode: 0o755 });
  writeFileSync(join(home, "my map.svg"), "");
  mkdirSync(join(home, "mines"));
  writeFileSync(join(home, "mist"), "");
  return { cwd: home, env: { HOME: home, PATH: `${home}:${process.env.PATH}`, TERM: "xterm" } };
}

describe.each(SCRIPTS)("%s", (_, scriptFor, cases) => {
  for (const [shell, flags, load, how = `\`${load}\``] of SHELLS) {
    testWith(shell)(`${shell} completes at a tab after ${how}`, async () => {
      const folder = await folderFor(await scriptFor(shell));
      const lines = [load, ...cases.map(([typed]) => `orrery ${typed}\t`), "exit"];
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
      // Zsh takes back the slash after a folder when the line ends there.
      const made = calls
        .trimEnd()
        .split("\n")
        .map((call) => call.replace(/\/$/, ""));
      expect(made).toEqual(cases.map(([, call]) => call));
    });
  }

  testWith("fish")("fish offers the same", async () => {
    const asked = cases.map(([typed]) => `echo (complete -C 'orrery ${typed}' | cut -f1)`);
    const script = ["source ./_orrery", ...asked].join("\n");
    const fish = Bun.spawnSync(
      ["fish", "--no-config", "-c", script],
      await folderFor(await scriptFor("fish")),
    );
    expect(fish.stderr.toString()).toBe("");
    const offers = fish.stdout.toString().split("\n");
    for (const [at, [typed, call]] of cases.entries()) {
      const word = call.split(",").at(-1);
      // Fish also offers what merely contains the letters typed, after what starts with them.
      if (typed.endsWith(` ${word}`)) expect(offers[at]).not.toStartWith(word);
      else expect(offers[at]).toStartWith(word);
    }
  });
});
