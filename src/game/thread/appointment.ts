/** Being there on the day, or not; and the gift that lasts. */
import type { SkyEvent } from "../../world/sky/types.ts";
import type { Deed } from "../errands/deeds.ts";
import { isSameSpot } from "../voyage/spot.ts";
import type { Voyage } from "../voyage/voyage.ts";
import { epilogueOf } from "./epilogue.ts";
import type { ThreadEvent } from "./events.ts";
import { appoint, finaleFor } from "./progress.ts";

export function keepAppointment(voyage: Voyage, deed: Deed): ThreadEvent[] {
  const { thread } = voyage;
  if (thread.epilogue) learnSkies(voyage);
  if (thread.epilogue || !thread.appointment) return [];
  const day = Math.floor(thread.appointment.day);
  if (voyage.day < day) return [];

  if (isAtVantage(voyage) && hereSince(voyage, deed) < day + 1) {
    thread.epilogue = epilogueOf(voyage, day);
    learnSkies(voyage);
    return [{ type: "ended" }];
  }
  if (voyage.day < day + 1) return [];
  thread.tally.missed++;
  const appointment = appoint(voyage, voyage.day);
  return [{ type: "missed", appointment }, ...keepAppointment(voyage, deed)];
}

/** The day of an alignment that is still to come, if it is to be seen from where you are. */
export function foretoldHere(voyage: Voyage): number | undefined {
  const { appointment, epilogue } = voyage.thread;
  return appointment && !epilogue && isAtVantage(voyage) ? Math.floor(appointment.day) : undefined;
}

/** The alignment that is still to come, as an almanac lists it, if it is in this system's sky. */
export function foretoldIn(voyage: Voyage, n: number): SkyEvent | undefined {
  const { appointment, epilogue } = voyage.thread;
  if (!appointment || epilogue) return undefined;
  const { system, seenFrom, bodies } = finaleFor(voyage);
  if (system !== n) return undefined;
  const { day, separationDeg, sign } = appointment;
  const id = `foretold-${Math.floor(day)}`;
  return { id, system, day, type: "alignment", seenFrom, bodies: [...bodies], separationDeg, sign };
}

function isAtVantage(voyage: Voyage): boolean {
  const { system, seenFrom } = finaleFor(voyage);
  return isSameSpot(voyage.whereabouts, { system, place: seenFrom });
}

/** A tip-off takes you away, and brings you back. */
function hereSince({ day, whereabouts }: Voyage, deed: Deed): number {
  if (deed.type === "cameBack" && deed.site === null) return day;
  return didWait(deed) ? deed.since : Math.max(deed.since, whereabouts.arrived);
}

/** Waiting in a berth counts as arriving afresh, though you never left. */
function didWait(deed: Deed): boolean {
  return deed.type === "wentOn" && deed.events.some(({ type }) => type === "waited");
}

/** The finished instrument can be set to any sky that you have been under. */
function learnSkies({ almanacs, visited }: Voyage): void {
  almanacs.systems = [...new Set([...almanacs.systems, ...visited])];
}
