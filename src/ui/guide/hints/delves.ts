/** Hints that there are mines and vaults to be worked. */
import { tableOf } from "../../../core/tables.ts";
import { type DelveGame, delvesIn } from "../../../world/delves/sites.ts";
import { FLIGHT_KEYS } from "../../scenes/flight/keys.ts";
import { DELVE_KINDS } from "../../words/delves.ts";
import { say } from "../../words/say.ts";
import { key, sign } from "../wording.ts";
import { at, type Hint, isTaught } from "./hint.ts";

/** Every seat has a mine, and a newcomer has enough to take in. */
const SETTLING_DAYS = 10;

export const DELVE_HINTS = tableOf<Hint>()({
  vault: {
    matters: isNear("vault"),
    text: () =>
      say`A world here has a vault ${sign(DELVE_KINDS.vault.sign.text)}, whose prize scholars covet. Press ${key(FLIGHT_KEYS.systemMap)} to find it.`,
  },
  mine: {
    matters: isNear("mines"),
    text: () =>
      say`A mine ${sign(DELVE_KINDS.mines.sign.text)} here pays for each depth that a hired frame reaches. Press ${key(FLIGHT_KEYS.systemMap)} to find it.`,
  },
});

function isNear(game: DelveGame): Hint["matters"] {
  return at("helm", (here) => {
    const { seed, day } = here.voyage;
    const sites = delvesIn(seed, here.system.n);
    return isTaught(here) && day >= SETTLING_DAYS && sites.some((site) => site.game === game);
  });
}
