/** The mines and vaults that you know of, as marks on the maps. */
import { lineText } from "../../../core/spans.ts";
import { knownDelves } from "../../../game/delves/known.ts";
import type { DelveGame } from "../../../world/delves/sites.ts";
import { DELVE_KINDS, delveLine } from "../../words/delves.ts";
import type { MarkSource } from "./mark.ts";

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
        const site = sites.find(
          ({ system, place }) => system === spot.system && place === (spot.place ?? place),
        );
        return site && lineText(delveLine(voyage.delves, site));
      };
    },
  };
}
