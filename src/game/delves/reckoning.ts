/**
 * Dropping the link. The pay, the days and the record of them change in this one step, so whichever
 * save is loaded has all of them or none.
 */

import { type DelveSite, delveAt } from "../../world/delves/sites.ts";
import { acquireAboard } from "../items/gear.ts";
import { earn } from "../trade/purse.ts";
import { refuse, type VoyageEvent } from "../voyage/commands.ts";
import type { Voyage } from "../voyage/voyage.ts";
import { stayUntil } from "../voyage/wait.ts";
import { deepestFor, resultFor, stateOf } from "./frame.ts";
import { UNDERGROUND } from "./games.ts";
import { daysDown, earningsIn, wagesFor } from "./pay.ts";
import { claimAt, type Frame, linkedFrame } from "./state.ts";

/** Of a frame that is left standing. */
const MESSAGES_KEPT = 100;

export function dropLink(voyage: Voyage): VoyageEvent[] {
  const { seed, delves } = voyage;
  const frame = linkedFrame(delves);
  const site = frame && delveAt(seed, frame);
  if (!frame || !site) return refuse("noFrame");
  const [depth, result] = [deepestFor(frame), resultFor(frame)];
  const days = daysDown(site.terms, frame.depth, depth);
  const earnings = payOut(voyage, site, depth, result?.ending === "won");
  frame.depth = depth;
  frame.messages = frame.messages.slice(-MESSAGES_KEPT);
  if (result) retire(voyage, frame);
  delves.link = null;
  stayUntil(voyage, voyage.day + days);
  const { hiredDay } = frame;
  return [{ type: "droppedLink", site, hiredDay, depth, result, days, ...earnings }];
}

function payOut(voyage: Voyage, site: DelveSite, depth: number, hasWon: boolean) {
  const claim = claimAt(voyage.delves, site);
  const isFirstWin = hasWon && !claim.isWon;
  const wages = wagesFor(site.terms, claim.depth, depth);
  const bounty = isFirstWin ? site.terms.bounty : 0;
  const prize = isFirstWin && "prize" in site ? site.prize : undefined;
  claim.depth = Math.max(claim.depth, depth);
  claim.isWon ||= hasWon;
  if (prize) acquireAboard(voyage, { item: { ...prize }, count: 1 });
  const repaid = earn(voyage, earningsIn({ wages, bounty }));
  return { wages, bounty, prize, repaid };
}

function retire<Game extends Frame["game"]>({ delves }: Voyage, frame: Frame<Game>): void {
  claimAt(delves, frame).maps = UNDERGROUND[frame.game].mapsOf(stateOf(frame));
  delves.frames[frame.game] = null;
}
