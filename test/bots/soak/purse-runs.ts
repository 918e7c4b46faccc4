import { careerFigures, judgeCareers, judgeLivings, livingFigures } from "../purse/figures.ts";
import { searchStandstill } from "../purse/standstill.ts";

const STANDSTILL_MOVES = 600;

export const PURSE_RUNS = {
  livings: {
    about: "Times each living in starting gear and in good gear, and counts trips to an upgrade",
    count: 200,
    play: livingFigures,
    judge: judgeLivings,
  },
  careers: {
    about: "Makes 39 trips by one living, which must not be enough for every upgrade",
    count: 200,
    play: careerFigures,
    judge: judgeCareers,
  },
  standstill: {
    about: `Tries ${STANDSTILL_MOVES} deals in a city on one day, for a gain that has no limit`,
    count: 200,
    play: (seed) => searchStandstill(seed, STANDSTILL_MOVES),
  },
};
