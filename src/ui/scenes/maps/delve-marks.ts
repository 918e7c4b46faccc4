/** The mines and vaults that you know of, as marks on the maps. */

import { lineText } from "../../../core/spans.ts";
import { knownDelves } from "../../../game/delves/known.ts";
import type { DelveGame } from "../../../world/delves/sites.ts";
import { DELVE_KINDS, delveLine } from "../../words/delves.ts";
import type { MarkSource } from "./mark.ts";
import { isWithin } from "./mark.ts";

export const MINE_MARKS = delveMarks("mines");
export const VAULT_MARKS = delveMarks("vault");

function delveMarks(game: DelveGame): MarkSource {
  const { sign, noun } = DELVE_KINDS[game];
  return {
    sign,
    meaning: noun,
    read(voyage) {
      const sites = knownDelves(voyage).filter((site) => site.game === game);
      return (spot) => {
        const site = sites.find((each) => isWithin(spot, each));
        return site && lineText(delveLine(voyage.delves, site));
      };
    },
  };
}
