/** The bots of the games under the ground, as one shape: `send` a command, and `look` at the view. */
import { Miner } from "../miner.ts";
import { Adventurer } from "../rogue/downfall/adventurer.ts";
import { Rogue } from "../rogue/rogue.ts";

/** Each gives a function that makes one move. */
export const PLAYERS = {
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
