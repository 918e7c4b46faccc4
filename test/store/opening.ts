/**
 * Opening each kind of file as the game does. An opener is given the file's path in a home, changes
 * nothing, and returns what the player is `told`. If anything opened, `stage` puts it on a stage.
 */
import { createReadStream } from "node:fs";
import { basename, dirname } from "node:path";
import { UsageError } from "../../src/cli/errors.ts";
import { readLines } from "../../src/cli/lines.ts";
import { openFolder } from "../../src/cli/pack/opening.ts";
import { WALL } from "../../src/content/dungeons.ts";
import { Dice } from "../../src/core/dice.ts";
import { MINES } from "../../src/game/mines/mines.ts";
import { playOnTape, startTape } from "../../src/game/recording/tape.ts";
import { load } from "../../src/store/loading.ts";
import { morgueText } from "../../src/store/morgue/morgue.ts";
import { RecordingError } from "../../src/store/recordings/format.ts";
import { openRecording } from "../../src/store/recordings/open.ts";
import { verify } from "../../src/store/recordings/verify.ts";
import { loadRun } from "../../src/store/runs/format.ts";
import { MINE_KEEPING, mineAtVenue, nextSetup } from "../../src/store/runs/mines.ts";
import { VAULT_KEEPING } from "../../src/store/runs/vault.ts";
import { setupOf } from "../../src/store/runs/vault-setup.ts";
import { SaveError } from "../../src/store/save-error.ts";
import { SaveFiles } from "../../src/store/save-files.ts";
import { Boards } from "../../src/store/scores/boards.ts";
import { loadSettings } from "../../src/store/settings/config.ts";
import { playRuinAlone } from "../../src/ui/alone/dungeon.ts";
import { judgeKeys } from "../../src/ui/keymap/reading.ts";
import { Router } from "../../src/ui/router.ts";
import { MineScene } from "../../src/ui/scenes/mines/scene.ts";
import { prepareReplay } from "../../src/ui/scenes/replay/show.ts";
import { MorgueScene } from "../../src/ui/scenes/scores/morgue.ts";
import { ScoresScene } from "../../src/ui/scenes/scores/scene.ts";
import { VaultScene } from "../../src/ui/scenes/vault/scene.ts";
import { dungeonFrom } from "../../src/world/dungeon/layout.ts";
import { LineFault } from "../../src/world/dungeon/reading/found.ts";
import { LayoutFinder } from "../../src/world/dungeon/reading/layouts.ts";
import { buildRuin } from "../../src/world/ruin/generate.ts";
import { environmentOf } from "./compatibility/sets.ts";
import { emptyStage, look } from "./playing-on.ts";
import { voyageOf } from "./shelf.ts";

const KEYBOARD = { heldKeys: () => true, isDown: () => false };
const GAMES = {
  mines: { keeping: MINE_KEEPING, Scene: MineScene },
  vault: { keeping: VAULT_KEEPING, Scene: VaultScene },
};

const nothing = () => {};
const gameOf = (path) => GAMES[basename(path).split("-")[0]];
const filesAt = (path) => new SaveFiles(dirname(path), basename(path, ".json"));

export function stageVoyage(voyage, settings = undefined) {
  const stage = emptyStage(settings);
  const session = { voyage, watch: nothing, touch: nothing, save: nothing, saveSoon: nothing };
  new Router(stage, session, KEYBOARD).carryOn();
  return stage;
}

function stageRun({ keeping, Scene }, { state, tape, messages }) {
  const stage = emptyStage();
  const play = (command) => playOnTape(keeping.rules, tape, state, command);
  const leave = () => stage.toTitle();
  stage.push(new Scene(stage, { state, messages, play, quit: leave, end: leave }));
  return stage;
}

function stageNew(game, setup) {
  const { rules } = game.keeping;
  return stageRun(game, { state: rules.begin(setup), tape: startTape(rules, setup), messages: [] });
}

/** The board, each morgue and the game of any heir are looked at on the way. */
function stageBoard(keeping, board) {
  const mine = keeping.game === MINES.name && mineAtVenue(board.venue);
  if (mine) look(stageNew(GAMES.mines, nextSetup(mine, "Heir", board)));
  morgueText(board, keeping);
  const stage = emptyStage();
  const read = (entry, notice) => stage.push(new MorgueScene(entry, notice, () => stage.pop()));
  const ways = { play: nothing, watch: nothing, leave: nothing, drawHead: (screen) => screen };
  stage.push(new ScoresScene({ board, scoring: keeping, playHint: "play", read, ...ways }));
  return stage;
}

function stageLayout({ layout, width }) {
  const stage = emptyStage();
  if (layout === WALL.repeat(layout.length)) return stage;
  const ruin = buildRuin({ ...dungeonFrom(layout, width), name: "A" }, 1, Dice.at("1", "ruin"));
  const delve = { source: "A file", ruin, dice: Dice.at("1", "play").state(), next: undefined };
  playRuinAlone(stage, delve, () => stage.toTitle());
  return stage;
}

async function layoutsAt(path) {
  const finder = new LayoutFinder();
  const found = [];
  for await (const lines of readLines(createReadStream(path), basename(path))) {
    for (const line of lines) for (const layout of finder.take(line)) found.push(layout);
  }
  return [...found, ...finder.end()];
}

/** A refusal of one of those kinds is something told. Any other error is a crash. */
function refusalOf(...kinds) {
  return (error) => {
    if (kinds.some((kind) => error instanceof kind)) return { told: [error.message] };
    throw error;
  };
}

/** `held` is the plain data that the file gave. */
export const OPENERS = {
  saves(path) {
    const loaded = load(filesAt(path));
    if (loaded instanceof SaveError) return { told: [loaded.message] };
    return { told: loaded.notices, held: loaded.voyage, stage: () => stageVoyage(loaded.voyage) };
  },
  runs(path) {
    const game = gameOf(path);
    const loaded = loadRun(game.keeping, filesAt(path));
    if (loaded instanceof SaveError) return { told: [loaded.message] };
    return { told: [], held: loaded.run, stage: () => stageRun(game, loaded.run) };
  },
  scores(path, home) {
    const { keeping } = gameOf(dirname(path));
    const boards = new Boards(keeping, environmentOf(home)).all();
    const isIt = ({ id }) => id === basename(path, ".json");
    const board = boards.find(({ entries }) => entries.some(isIt)) ?? boards[0];
    const told = boards.flatMap(({ problems }) => problems);
    return { told, held: board.entries.find(isIt), stage: () => stageBoard(keeping, board) };
  },
  recordings: (path) =>
    openRecording(path).then(async (recording) => {
      const begin = await prepareReplay(recording);
      const stage = emptyStage();
      begin(stage, { close: nothing });
      return { told: [], recording, verdict: verify(recording).verdict, stage: () => stage };
    }, refusalOf(RecordingError)),
  settings(_, home) {
    const { problems, settings } = loadSettings(environmentOf(home), judgeKeys);
    return { told: problems, stage: () => stageVoyage(voyageOf(), settings) };
  },
  packs(path) {
    const { problem, pack } = openFolder(dirname(path));
    if (!pack) return { told: [problem] };
    const setup = setupOf(pack, { type: "seeded", seed: "1" }, "Wren");
    return { told: [], stage: () => stageNew(GAMES.vault, setup) };
  },
  layouts: (path) =>
    layoutsAt(path).then(
      ([first]) =>
        first ? { told: [], stage: () => stageLayout(first) } : { told: ["It holds no layouts."] },
      refusalOf(LineFault, UsageError),
    ),
};

/** A game that ends files its score wherever the environment says, so that must be a scratch home. */
export async function atHome(home, work) {
  const { XDG_DATA_HOME } = process.env;
  process.env.XDG_DATA_HOME = home;
  try {
    return await work();
  } finally {
    if (XDG_DATA_HOME === undefined) delete process.env.XDG_DATA_HOME;
    else process.env.XDG_DATA_HOME = XDG_DATA_HOME;
  }
}
