/** A board as you find it: the notices that you could carry out, on the terms that you would get. */

import { ALL_BOARDS, type Board, MAX_OPEN_CONTRACTS } from "../../content/contracts/boards.ts";
import type { Rank } from "../../content/contracts/ranks.ts";
import { PRIVILEGES, RANKS } from "../../content/contracts/ranks.ts";
import { TEMPLATES } from "../../content/contracts/templates.ts";
import type { Steps } from "../../core/gradual.ts";
import { sumOf } from "../../core/numbers.ts";
import { itemGrams } from "../../world/gear/describe.ts";
import { gramsOf, LOCKER_LIMIT_GRAMS } from "../items/gear.ts";
import { placeAt, spotOf } from "../voyage/spot.ts";
import type { Voyage } from "../voyage/voyage.ts";
import { knownWreck } from "../voyage/wrecks.ts";
import type { Obstacle } from "./events.ts";
import { type Detour, detoursOf, planFor } from "./itinerary.ts";
import {
  boardsAt,
  type Notice,
  noticesOf,
  type Posting,
  postingAt,
  prepareNotices,
} from "./notices.ts";
import { keepsakesInHand, wreckIdOf } from "./objectives.ts";
import type { Plan } from "./plan.ts";
import { hasRank, rankWith } from "./standing.ts";
import type { Contract, Objective } from "./state.ts";
import { dueDayFor, roundedPay } from "./terms.ts";
import { isInGoodTime } from "./weave.ts";

export interface Offer extends Detour {
  /** As it would be if you took it now. */
  contract: Contract;
  /** For this alone. */
  plan: Plan;
  /** What you have already taken on would get you most of the way. */
  isOnMyWay: boolean;
  obstacle?: Obstacle;
}

/** An offer is on your way if it adds no more than this share of its own days. */
const ON_THE_WAY = 0.5;

export function isAtBoard({ seed, whereabouts, crawl }: Voyage, board: Board): boolean {
  return !crawl && whereabouts.isLanded && boardsAt(placeAt(seed, whereabouts)).includes(board);
}

/** None, unless you have landed where there is such a board. */
export function offersAt(voyage: Voyage, board: Board): Offer[] {
  if (!isAtBoard(voyage, board)) return [];
  const detourOf = detoursOf(voyage);
  return noticesOf(postingHere(voyage, board)).flatMap((notice) => {
    if (hasTaken(voyage, notice)) return [];
    if (notice.objectives.some((objective) => isEmptied(voyage, objective))) return [];
    const plan = planFor(voyage, notice);
    if (!isInGoodTime(plan)) return [];
    const contract = contractFor(voyage, notice, plan);
    const detour = detourOf(contract, plan);
    const isOnMyWay = !detour.clashes && detour.extraDays < plan.days * ON_THE_WAY;
    return { contract, plan, ...detour, isOnMyWay, obstacle: obstacleTo(voyage, contract, plan) };
  });
}

/** Work ahead for `offersAt`, at every board where you have landed. */
export function* prepareOffers(voyage: Voyage): Steps {
  for (const board of ALL_BOARDS.filter((each) => isAtBoard(voyage, each))) {
    const notices = yield* prepareNotices(postingHere(voyage, board));
    for (const notice of notices) yield planFor(voyage, notice);
  }
}

/** The day on which this board's notices come down, and new ones go up. */
export function nextPostingDay(voyage: Voyage, board: Board): number {
  return postingHere(voyage, board).until;
}

export function hasTaken({ ledger }: Voyage, { id }: Pick<Notice, "id">): boolean {
  return ledger.taken.some((taken) => taken.id === id);
}

/** The rank that the work itself asks for, or the one that opens its board, if that is higher. */
export function rankNeeded({ template, board }: Contract): Rank {
  const { rank } = TEMPLATES[template];
  const isDoorHigher = board === "palace" && RANKS[PRIVILEGES.palace].from > RANKS[rank].from;
  return isDoorHigher ? PRIVILEGES.palace : rank;
}

/** The days that would be left over, if you set about it now and did nothing else. */
export function spareDaysFor({ day }: Voyage, { contract, plan }: Offer): number {
  return Math.min(plan.spareDays, contract.dueDay + 1 - day - plan.days);
}

function postingHere({ seed, whereabouts, day }: Voyage, board: Board): Posting {
  return postingAt(seed, spotOf(whereabouts), board, day);
}

/** A wreck that you have emptied is gone, or will be as soon as you set out. */
function isEmptied(voyage: Voyage, objective: Objective): boolean {
  const known = knownWreck(voyage, wreckIdOf(objective) ?? "");
  return known !== undefined && !known.remains?.piles.length;
}

function contractFor(voyage: Voyage, notice: Notice, plan: Plan): Contract {
  const { payShare } = RANKS[rankWith(voyage, notice.client.people)];
  return {
    ...structuredClone(notice),
    pay: roundedPay(notice.pay * payShare),
    takenDay: Math.floor(voyage.day),
    dueDay: dueDayFor(TEMPLATES[notice.template], plan, voyage.day),
  };
}

function obstacleTo(voyage: Voyage, contract: Contract, plan: Plan): Obstacle | undefined {
  if (!hasRank(voyage, contract.client.people, rankNeeded(contract))) return "standing";
  if (voyage.ledger.open.length >= MAX_OPEN_CONTRACTS) return "tooMany";
  const grams = sumOf(keepsakesInHand(contract), itemGrams);
  if (grams > 0 && gramsOf(voyage.lockers) + grams > LOCKER_LIMIT_GRAMS) return "noRoom";
  return plan.fuelCredits > voyage.credits ? "cantAffordFuel" : undefined;
}
