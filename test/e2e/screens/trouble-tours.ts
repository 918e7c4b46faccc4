/** What is said of files that aren't as they were left, and of settings that can't take effect. */
import { mkdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DOOM } from "../../../src/content/packs/packs.ts";
import { SaveFiles } from "../../../src/store/save-files.ts";
import { beginner, savesIn } from "../careers.ts";
import { boarding, HERO, NAME, named } from "./cast.ts";
import type { Tour } from "./tour.ts";
import { leaveVault } from "./vaults.ts";

const FOLDER = "the-crypt-of-the-forgotten-kings";
const SPOILT = "zoe-nguyen-featherstoneh-0a1b2c";
const PACK = { ...DOOM, name: FOLDER };
const PLAY_PACK = ["play", "vault", "--pack", FOLDER, "--seed", "19"];

/** Spoils a save and its kept copy alike. They lose their name, which is partly random. */
function spoil(path: string, change: (save) => void): SaveFiles {
  const save = JSON.parse(readFileSync(path, "utf8"));
  change(save);
  const files = new SaveFiles(dirname(path), SPOILT);
  rmSync(files.folder, { recursive: true });
  mkdirSync(files.folder);
  for (const file of [files.main, files.copy]) writeFileSync(file, JSON.stringify(save));
  return files;
}

/** Leaves only a kept copy, whose wreck is spoilt. */
function spoilWreck(path: string) {
  const { main } = spoil(path, ({ crawl }) => Object.assign(crawl, { player: null }));
  truncateSync(main, 40);
}

/** Leaves a game of the pack under way, and then adds a line to its folder. */
function editPack(home: string, line: string) {
  leaveVault(home, PACK, "19");
  const files = { ...PACK.files, "init.cfg": `${PACK.files["init.cfg"]}\n${line}\n` };
  mkdirSync(join(home, FOLDER));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home, FOLDER, name), text);
}

/** Leaves a finished game on a board, and its recording cut short. */
function spoilRecording(home: string) {
  leaveVault(home, DOOM, "19", (game) => game.play({ type: "giveUp" }, true));
  const recordings = new Bun.Glob("data/orrery/recordings/**").scanSync({
    cwd: home,
    absolute: true,
  });
  for (const path of recordings) truncateSync(path, 40);
}

// biome-ignore format: a stop to a line
export const TROUBLE_TOURS: Record<string, Tour> = {
  "a save with a kept copy": {
    saves: () => [boarding(named(beginner(NAME)))],
    prepare: (_, [path]) => spoilWreck(path),
    stops: [["save-notices", "enter", "ABOUT THIS SAVE"]],
  },
  "a save past mending": {
    saves: () => [beginner(NAME)],
    prepare: (_, [path]) => spoil(path, (save) => Object.assign(save, { credits: "plenty" })),
    stops: [
      ["title-damaged", "", "new"],
      ["characters-damaged", "l", "CHARACTERS"],
      ["characters-warning", "enter", "is damaged"],
      ["characters-delete-damaged", "d", "DELETE THIS SAVE?"],
    ],
  },
  "a save that can't be written": {
    saves: () => [named(beginner(NAME))],
    prepare: (_, [path]) => mkdirSync(spoil(path, () => {}).unfinished),
    mend: (home) => rmSync(new SaveFiles(savesIn(home), SPOILT).unfinished, { recursive: true }),
    stops: [["quit-unsaved", "enter esc Q esc", "QUIT WITHOUT SAVING?"]],
  },
  "a spoilt recording": {
    saves: () => [],
    prepare: spoilRecording,
    stops: [["replay-damaged", "g v w", "RECORDING"]],
  },
  "a setting that the environment decides": {
    saves: () => [],
    env: { ORRERY_ASCII: "1" },
    stops: [["settings-overruled", "s down down enter", "for this run only"]],
  },
  "an edited pack": {
    saves: () => [],
    config: `hero-name = "${HERO}"`,
    prepare: (home) => editPack(home, "keys downfall"),
    args: PLAY_PACK,
    stops: [
      ["pack-edited", "", "THE PACK HAS CHANGED"],
      ["pack-edited-playing", "n", "Amulet"],
    ],
  },
  "a faulty pack": {
    saves: () => [],
    prepare: (home) => editPack(home, "screen pannels"),
    args: PLAY_PACK,
    stops: [["pack-faulty", "", "THE PACK CAN'T BE READ"]],
  },
  "a missing pack": {
    saves: () => [],
    prepare: (home) => leaveVault(home, PACK, "19"),
    args: PLAY_PACK,
    stops: [["pack-missing", "", "THE PACK CAN'T BE READ"]],
  },
};
