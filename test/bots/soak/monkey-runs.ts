/** The entries for `scripts/soak` that try to break the game by playing it. */
import { sendNoise } from "../monkey/bytes.ts";
import { figuresOf, judgeMonkey, letLoose } from "../monkey/troop.ts";
import { judgeReloads, reloadEverywhere } from "../reloads/reloads.ts";

const MONKEY_INPUTS = 125_000;
const NOISE_BYTES = 10_000;

export const MONKEY_RUNS = {
  monkey: {
    about: `Gives some ${MONKEY_INPUTS} random keys, clicks, pastes and resizes, across every screen`,
    count: 8,
    play: async (seed) => figuresOf(await letLoose(seed, MONKEY_INPUTS)),
    judge: judgeMonkey,
  },
  bytes: {
    about: `Sends ${NOISE_BYTES} random bytes to the built executable`,
    count: 8,
    play: (seed) => sendNoise(seed, NOISE_BYTES),
  },
  reloads: {
    about: "Plays in every mode, beside a twin that is saved and loaded at random points",
    count: 10,
    play: reloadEverywhere,
    judge: judgeReloads,
  },
};
