import { MAX_DANGER } from "../../content/dangers.ts";
import { namesOf } from "../../core/tables.ts";
import { MAX_INDEX } from "../../records/limits.ts";
import { USUAL_PACK } from "../../store/packs/pack-names.ts";
import type { Command } from "../command.ts";
import { FROM_OPTION } from "../generators/dungeon-options.ts";
import { INDEX_FLAGS, ordinalOption } from "../number-options.ts";
import { choiceOperand } from "../operands.ts";
import { seedOption } from "../seeds.ts";
import { gameOf, refuseOthers } from "./game.ts";
import { dailyOption, nameOption, sizeOption } from "./mine-options.ts";
import { packOption } from "./vault-options.ts";

const SEED = seedOption("vault, dungeon: the same for all who give it (default: one at random)");
const DAILY = dailyOption("mines, vault: the one that everyone has today, by the UTC date");

const DUNGEON_OPTIONS = {
  seed: SEED,
  n: ordinalOption(INDEX_FLAGS, "dungeon: which one, or which layout of a file", MAX_INDEX),
  from: { ...FROM_OPTION, about: `dungeon: ${FROM_OPTION.about}` },
  danger: ordinalOption(
    "--danger <level>",
    `dungeon: how dangerous, from 1 to ${MAX_DANGER}`,
    MAX_DANGER,
  ),
};

const MINES_OPTIONS = {
  name: nameOption("mines: any text, or random (default: your setting)"),
  size: sizeOption("mines: width and height, as in 40x40 (default: your setting)"),
  isDaily: DAILY,
};

const VAULT_OPTIONS = {
  pack: packOption(`vault: {} (default: ${USUAL_PACK})`),
  seed: SEED,
  isDaily: DAILY,
};

const GAMES = {
  mines: gameOf(MINES_OPTIONS, async () => (await import("./mines.ts")).playMines),
  vault: gameOf(VAULT_OPTIONS, async () => (await import("./vault.ts")).playVault),
  dungeon: gameOf(DUNGEON_OPTIONS, async () => (await import("./dungeon.ts")).playDungeon),
};

const GAME = choiceOperand("game", namesOf(GAMES));

export const PLAY_ALONE: Command = {
  name: "play",
  summary: "Play one of the games under the ground by itself, with no character",
  operands: [GAME],
  options: [...new Set(Object.values(GAMES).flatMap(({ options }) => options))],
  examples: [
    { call: "play mines", about: "Carry on in the mines, or begin" },
    { call: "play mines --name Moria --size 60x30", about: "The same mine for all who ask for it" },
    { call: "play mines --daily", about: "Today's mine" },
    { call: "play vault", about: "Carry on in the Dungeons of Doom, or begin" },
    { call: "play vault --seed 1312", about: "The same levels for all who ask for them" },
    { call: "play vault --pack crypt", about: "A pack of your own, from the folder crypt" },
    { call: "play dungeon", about: "A dungeon at random" },
    { call: "play dungeon --seed 1312 -n 7", about: "The one that `dungeon` prints for the same" },
    { call: "play dungeon --from maps.txt -n 3", about: "The third layout in a file of anyone's" },
  ],
  run(typedFor) {
    const name = GAME.read(typedFor(GAME));
    refuseOthers(name, GAMES, typedFor);
    return GAMES[name].run(typedFor);
  },
};
