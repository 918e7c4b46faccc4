import * as v from "valibot";
import type { Dealing, Fairs } from "../../game/fair/state.ts";
import { listOf, objectOf, TALLY, TEXT } from "./parts.ts";

/** Far more than anyone could reach in the few days that traders stay. */
const MAX_DEALINGS = 200;

const DEALING = objectOf<Dealing>({ trader: TEXT, ware: TALLY, count: TALLY, lastDay: TALLY });

export const FAIRS = objectOf<Fairs>({
  dealings: v.optional(listOf(DEALING, MAX_DEALINGS), () => []),
});
