/** The steps by which the thread moves on, whether by a command or by something that you did. */
import { galaxyOf } from "../../world/space/galaxy.ts";
import { jumpsFrom } from "../../world/space/jumps.ts";
import { type Finale, finaleOf, foretell } from "../../world/thread/finale.ts";
import type { Voyage } from "../voyage/voyage.ts";
import type { ThreadEvent } from "./events.ts";
import { type Appointment, newSearch, soughtPiece } from "./state.ts";

/** The first day that is foretold leaves time to get there. */
const NOTICE_DAYS = { least: 14, perJump: 4 };

export function finaleFor({ seed, captain }: Voyage): Finale {
  return finaleOf(seed, captain.people);
}

export function begin(voyage: Voyage, by: "wreck" | "tavern" | "scholar"): ThreadEvent[] {
  voyage.thread.begunDay = voyage.day;
  if (soughtPiece(voyage)?.system === voyage.whereabouts.system)
    voyage.thread.search.insight = "plain";
  return [{ type: "begun", by }];
}

/** Fits the piece that you were seeking. With the last, the instrument foretells its day, and shows that sky. */
export function fitPiece(voyage: Voyage): ThreadEvent[] {
  const { seed, thread, whereabouts, day, almanacs } = voyage;
  const found: ThreadEvent = { type: "found", index: thread.foundDays.length };
  thread.foundDays.push(day);
  thread.search = newSearch();
  if (soughtPiece(voyage)) return [found];
  const { system } = finaleFor(voyage);
  if (!almanacs.systems.includes(system)) almanacs.systems.push(system);
  const jumps = jumpsFrom(galaxyOf(seed), whereabouts.system).get(system) ?? 0;
  const appointment = appoint(voyage, day + NOTICE_DAYS.least + jumps * NOTICE_DAYS.perJump);
  return [found, { type: "foretold", appointment }];
}

export function appoint(voyage: Voyage, fromDay: number): Appointment {
  const { day, toleranceDeg, separationDeg, sign } = foretell(
    voyage.seed,
    finaleFor(voyage),
    fromDay,
  );
  voyage.thread.appointment = { day, toleranceDeg, separationDeg, sign };
  return voyage.thread.appointment;
}
