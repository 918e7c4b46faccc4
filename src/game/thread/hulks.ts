/** Beacons come and go, so a thing that lies in a wreck moves on to another when that one is lost. */
import { beaconById, beaconsOn } from "../../world/space/beacons.ts";
import { systemOf } from "../../world/space/system.ts";
import type { Beacon } from "../../world/space/types.ts";
import type { Piece } from "../../world/thread/types.ts";
import type { Voyage } from "../voyage/voyage.ts";
import { hasDriftedOff, isInSystem } from "../voyage/wrecks.ts";
import type { ThreadEvent } from "./events.ts";
import { soughtPiece } from "./state.ts";

/** Time to cross the widest system, and board. */
const DAYS_IN_HAND = 14;
const LOOK_AHEAD_STEP_DAYS = 3;

export function hulkOf({ seed, thread }: Voyage): Beacon | undefined {
  return thread.search.wreckId === null ? undefined : beaconById(seed, thread.search.wreckId);
}

/** Lets go of a wreck that is lost and, if you are in the right system, picks out another. */
export function traceHulk(voyage: Voyage): ThreadEvent[] {
  const { search } = voyage.thread;
  const piece = soughtPiece(voyage);
  const hulk = hulkOf(voyage);
  if (hulk && isStillThere(voyage, hulk)) return [];
  search.wreckId = null;
  if (!piece || !needsHulk(voyage, piece) || voyage.whereabouts.system !== piece.system) return [];
  const beacon = nextHulk(voyage, piece.system);
  search.wreckId = beacon.id;
  return [{ type: "tracedTo", beacon }];
}

export function needsHulk({ thread: { search } }: Voyage, piece: Piece): boolean {
  if (piece.type !== "seat") return piece.type === "graveyard";
  return piece.keeper.way === "salvage" && search.hasMetKeeper && !search.hasToken;
}

function isStillThere(voyage: Voyage, { id, lastDay }: Beacon): boolean {
  if (hasDriftedOff(voyage, id)) return false;
  return voyage.day <= lastDay || isInSystem(voyage, id);
}

/** The safest of those with time in hand. If there is none, it is one that has yet to call. */
function nextHulk(voyage: Voyage, n: number): Beacon {
  const system = systemOf(voyage.seed, n);
  for (let day = voyage.day; ; day += LOOK_AHEAD_STEP_DAYS) {
    const [safest] = beaconsOn(system, day)
      .filter(({ id, lastDay }) => lastDay >= day + DAYS_IN_HAND && !hasDriftedOff(voyage, id))
      .sort((a, b) => a.danger - b.danger);
    if (safest) return safest;
  }
}
