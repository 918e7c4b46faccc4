/** The bots of the games under the ground, as one shape: `send` a command, and `look` at the view. */
import { Miner } from "../miner.ts";
import { Adventurer } from "../rogue/downfall/adventurer.ts";
import { Rogue } from "../rogue/rogue.ts";

/** Each gives a function that makes one move. */
const PLAYERS = {
  mines(send, look) {
    const miner = new Miner();
    let events = [];
    return () => {
      events = send(miner.next(look(), events));
    };
  },
  doom(send, look, seed) {
    const rogue = new Rogue(send, look, seed);
    return () => rogue.move();
  },
  downfall(send, look, seed) {
    const adventurer = new Adventurer(send, look, seed, "diver");
    return () => adventurer.move();
  },
};

/** Plays to the end, or until about `most` commands have been sent: one move can send many. */
export function playSome(kind: keyof typeof PLAYERS, { send, look, seed, most }) {
  let count = 0;
  const counted = (command) => {
    count++;
    return send(command);
  };
  const move = PLAYERS[kind](counted, look, seed);
  while (count < most && !look().ending) move();
}
