/** Writes today's set of fixtures: see `scripts/fixtures`. */
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { DOOM, DOWNFALL } from "../../../src/content/packs/packs.ts";
import { namesOf } from "../../../src/core/tables.ts";
import { VAULT } from "../../../src/game/vault/vault.ts";
import { encode } from "../../../src/store/format.ts";
import { readFolder } from "../../../src/store/packs/folder.ts";
import { asKept } from "../../../src/store/packs/kept.ts";
import { AT_RANDOM, slotFor } from "../../../src/store/runs/vault-setup.ts";
import { DEFAULT_SETTINGS, SETTINGS } from "../../../src/store/settings/settings.ts";
import { kebab } from "../../../src/store/settings/spelling.ts";
import { tomlOf } from "../../../src/store/settings/toml/edit.ts";
import { mineOf } from "../../../src/world/mine/mine.ts";
import { Adventurer } from "../../bots/rogue/downfall/adventurer.ts";
import { Rogue } from "../../bots/rogue/rogue.ts";
import { advance, finish, player } from "../runs/homes.ts";
import { raider } from "../runs/vaults.ts";
import { HANDWRITTEN } from "./handwritten.ts";
import { CURRENT_SET, FIXTURES, FOLDERS } from "./sets.ts";
import { VOYAGES } from "./voyages.ts";

const MOVES = { mines: 40, vault: 10 };
/** What the game leaves that is never read back, or is a copy. */
const LEFT_OUT = /\.(kept|lock)$|\/morgue$/;

function put(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

function putDown(run) {
  while (run.recordFor(Infinity));
  run.write();
  run.close();
}

/** One hero has ended, and their heir is under way. */
function playMines(home) {
  const mine = mineOf("Moria", { width: 24, height: 24 });
  const { open } = player(home);
  finish(advance(open({ mine, seed: "1" }), MOVES.mines));
  putDown(advance(open({ mine, seed: "2" }), MOVES.mines));
}

/** One game has ended, and another is under way. */
function playVaults(home, pack, Bot, deal = AT_RANDOM) {
  const played = (seed) => {
    const run = raider(home).open(slotFor(pack, deal), {
      pack,
      tag: seed,
      ...(deal === AT_RANDOM && { seed }),
    });
    const bot = new Bot(
      (command) => run.play(command, true),
      () => VAULT.viewOf(run.state),
      seed,
      "careful",
    );
    for (let move = 0; move < MOVES.vault && !run.isOver; move++) bot.move();
    return run;
  };
  finish(played("1"));
  const run = played("2");
  if (run.isOver) throw new Error(`the game of ${pack.name} that should be under way has ended`);
  putDown(run);
}

/** Every setting, at its default, and some keys. */
function configText() {
  const lines = namesOf(SETTINGS).map(
    (name) => `${kebab(name)} = ${tomlOf(DEFAULT_SETTINGS[name])}`,
  );
  return `${lines.join("\n")}\n\n# Mine.\n[keys.move]\nnorth = ["up", "f5"]\n`;
}

function furnish(home) {
  for (const [name, make] of Object.entries(VOYAGES)) {
    put(join(home, FOLDERS.saves, `${name}.json`), encode(make(), new Date()));
  }
  for (const [path, text] of Object.entries(HANDWRITTEN)) put(join(home, path), text);
  put(join(home, FOLDERS.settings, "orrery/config.toml"), configText());
  playMines(home);
  playVaults(home, DOOM, Rogue);
  playVaults(home, DOWNFALL, Adventurer);
  const own = asKept(readFolder(join(home, FOLDERS.packs)).text);
  playVaults(home, own, Rogue, { type: "daily", date: "2026-12-25" });
}

function refuse(problem) {
  console.error(`${problem}\nUsage: scripts/fixtures [--force]`);
  process.exit(2);
}

const options = process.argv.slice(2);
const folder = join(FIXTURES, CURRENT_SET);
if (options.some((option) => option !== "--force"))
  refuse(`Unknown option in: ${options.join(" ")}`);
if (existsSync(folder) && options.length === 0) {
  refuse(`${CURRENT_SET} is already written. Replace it only if no release has had its formats.`);
}
const home = mkdtempSync(join(tmpdir(), "orrery-fixtures-"));
furnish(home);
rmSync(folder, { recursive: true, force: true });
cpSync(home, folder, { recursive: true, filter: (path) => !LEFT_OUT.test(path) });
rmSync(home, { recursive: true });
console.log(`Wrote ${relative(".", folder)}.`);
