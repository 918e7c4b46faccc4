/** What the peoples say of a captain, at the two ends of the story. */
import type { People } from "../peoples.ts";

/** On the day that one of their own set out. */
export const SEND_OFFS: Readonly<Record<People, string>> = {
  qaari: "Someone poured a cup of water on the ramp, and wrote it down as owed.",
  cant: "They lit your engine from the parish fire, and it has not been out since.",
  "high-house": "The family let it be known that you were travelling for your health.",
  drift: "Nobody waved. Somebody had checked your seals in the night, though.",
};

/** From the people who think best of you. */
export const FAREWELLS: Readonly<Record<People, string>> = {
  qaari: "At the Qaari wells they say: “That one has given more water than they drew.”",
  cant: "The Cant have put you in the night shift's hymn, where you very nearly rhyme.",
  "high-house": "In the High House they have begun to recall that you are a sort of cousin.",
  drift: "The Drift say that you're all right. They have never said more of anyone.",
};
