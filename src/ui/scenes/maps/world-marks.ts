/** Festivals, fasts, omens and ruins, as marks on the maps. */
import { THEME } from "../../../art/theme.ts";
import { lineText, type Span, span } from "../../../core/spans.ts";
import { capitalised } from "../../../core/words.ts";
import { ruinVisit } from "../../../game/ruins/state.ts";
import { readableSystems } from "../../../game/sky/almanacs.ts";
import { omenFor } from "../../../game/sky/omens.ts";
import { bearingsOf } from "../../../game/voyage/surroundings.ts";
import { beaconsInSystem } from "../../../game/voyage/wrecks.ts";
import { ruinsIn } from "../../../world/ruin/sites.ts";
import { type Observance, observancesIn } from "../../../world/sky/observances.ts";
import { placeIn } from "../../../world/space/system.ts";
import { tripDays } from "../../../world/space/trips.ts";
import { dayWords } from "../../words/days.ts";
import { omenLine } from "../../words/omens.ts";
import { ruinLine } from "../../words/ruins.ts";
import type { MarkSource } from "./mark.ts";

/** What is further off is left to the almanac. */
const HORIZON_DAYS = 20;

export const FESTIVAL_MARKS = observanceMarks("festival", span("♪", THEME.key));
export const FAST_MARKS = observanceMarks("fast", span("∪", 0x9cb4d8));

/** Only over wrecks, and as it would be when you got there. */
export const OMEN_MARKS: MarkSource = {
  sign: span("≈", THEME.warning),
  meaning: "omen",
  read(voyage) {
    const { system, place: here } = bearingsOf(voyage);
    const beacons = beaconsInSystem(voyage);
    return (spot) => {
      const hasWreck =
        spot.system === system.n && beacons.some(({ place }) => place === spot.place);
      const place = hasWreck ? placeIn(system, spot.place ?? "") : undefined;
      if (!place) return undefined;
      const days = place.id === here.id ? 0 : tripDays(system, here, place, voyage.day);
      const omen = omenFor(voyage, place.id, voyage.day + days);
      if (!omen) return undefined;
      const words = lineText(omenLine(omen)).replace(/\.$/, "");
      return words.replace(":", ` through ${dayWords(omen.lastDay)}:`);
    };
  },
};

/** Nearly every system has some, so the star map is spared them. */
export const RUIN_MARKS: MarkSource = {
  sign: span("Π", 0xc8b088),
  meaning: "ruin",
  read(voyage) {
    const ruins = ruinsIn(bearingsOf(voyage).system);
    return (spot) => {
      const ruin = ruins.find(
        ({ system, place }) => system === spot.system && place === spot.place,
      );
      if (!ruin) return undefined;
      const visit = ruinVisit(voyage.ruins, ruin);
      return `${lineText(ruinLine(ruin))}${visit === "new" ? "" : `, ${visit}`}`;
    };
  },
};

/** The soonest at each place, in the systems whose almanacs you have. */
function observanceMarks(kind: Observance["kind"], sign: Span): MarkSource {
  return {
    sign,
    meaning: kind,
    read(voyage) {
      const { day } = voyage;
      const systems = readableSystems(voyage);
      return (spot) => {
        const system = systems.find(({ n }) => n === spot.system);
        const coming = system ? observancesIn(system, day, day + HORIZON_DAYS) : [];
        const soonest = coming
          .filter((each) => each.kind === kind && (spot.place ?? each.place) === each.place)
          .sort((a, b) => a.firstDay - b.firstDay)[0];
        if (!soonest) return undefined;
        const { name, firstDay, lastDay } = soonest;
        const when =
          firstDay <= day ? `through ${dayWords(lastDay)}` : `from ${dayWords(firstDay)}`;
        return `${capitalised(name)}, a ${kind}, ${when}`;
      };
    },
  };
}
