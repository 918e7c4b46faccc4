/** Whole games played by the bot, with the state checked after every command. */
import { DOOM } from "../../../src/content/packs/packs.ts";
import { VAULT } from "../../../src/game/vault/vault.ts";
import { Referee } from "./referee.ts";
import { Rogue } from "./rogue.ts";

const MOST_MOVES = 200_000;

/** The doom pack with a hero who can't well lose. Nothing else about it is changed. */
export const CHAMPION = edited(DOOM, [
  ["cre.cfg", /stats 12 1d4 0 0 0 10/, "stats 2000 1d4 15 0 12 10"],
  ["init.cfg", /^kit food +ration/m, "kit food ration count 6"],
  [
    "init.cfg",
    /^kit weapon +mace.*/m,
    "kit weapon two-handed sword plus 5 damage_plus 30 equipped",
  ],
]);

/** Plays to the end, and throws at any fault. `watch` is shown each command and its events. */
export function playGame(
  seed,
  { pack = DOOM, bot = (...senses) => new Rogue(...senses), watch = () => {} } = {},
) {
  const referee = new Referee({ pack, seed, name: "Rodney" });
  const send = (command) => {
    const { view } = referee;
    const events = referee.play(command);
    watch(command, events, view);
    return events;
  };
  const rogue = bot(send, () => referee.view, seed);
  for (let moves = 0; !referee.view.ending; moves++) {
    if (moves > MOST_MOVES) throw new Error(`the bot is stuck on turn ${referee.view.turn}`);
    rogue.move();
  }
  return {
    ...VAULT.resultOf(referee.state),
    ...referee.tally,
    kills: referee.view.kills,
    branch: referee.view.branch,
  };
}

export function edited(pack, edits) {
  const files = { ...pack.files };
  for (const [file, pattern, text] of edits) {
    if (!pattern.test(files[file])) throw new Error(`${file} has no ${pattern}`);
    files[file] = files[file].replace(pattern, text);
  }
  return { name: "champion", files };
}
