/** What is pinned to a board. It comes from the seed, the place and the calendar, never from play. */
import { ALL_BOARDS, BOARDS, type Board, POSTING_DAYS } from "../../content/contracts/boards.ts";
import { ALL_TEMPLATES, TEMPLATES, type TemplateKind } from "../../content/contracts/templates.ts";
import type { People } from "../../content/peoples.ts";
import { Dice } from "../../core/dice.ts";
import { finished, Gradual, type Steps } from "../../core/gradual.ts";
import type { Seed } from "../../core/seed.ts";
import { systemOf } from "../../world/space/system.ts";
import type { Place } from "../../world/space/types.ts";
import { newShip, tankJumps } from "../voyage/ship.ts";
import { isSameSpot, placeAt, type Spot } from "../voyage/spot.ts";
import { cast, rollPerson } from "./casting.ts";
import type { Draft } from "./draft.ts";
import type { Contract, Objective } from "./state.ts";
import { stopsFor } from "./stops.ts";
import { payFor, shiftsFor } from "./terms.ts";
import { flightOf, isInGoodTime } from "./weave.ts";

/** A contract, but for what depends on who takes it and when. Its pay is not yet rounded. */
export type Notice = Omit<Contract, "takenDay" | "dueDay">;

/** One board, for the days that one set of notices is up. */
export interface Posting {
  seed: Seed;
  origin: Spot;
  board: Board;
  firstDay: number;
  /** The day on which the next set goes up. */
  until: number;
}

/** Every contract's id begins so, and so does the tag of whatever belongs to one. */
export const ID_PREFIX = "contract/";

const DRAWS = 24;
/** A template is this much less likely each time that it has been drawn. */
const STALENESS = 0.35;
const EASY_DAYS = 8;

const recent = new Gradual<Notice[]>(64);

export function boardsAt({ city, type }: Place): Board[] {
  return ALL_BOARDS.filter((board) => city || (type === "station" && BOARDS[board].isOnStations));
}

/** Each board turns over on days of its own, so there is always something new in a city. */
export function postingAt(seed: Seed, origin: Spot, board: Board, day: number): Posting {
  const path = `system/${origin.system}/${origin.place}/board/${board}`;
  const offset = Dice.at(seed, path).int(0, POSTING_DAYS - 1);
  const start = Math.floor((day + offset) / POSTING_DAYS) * POSTING_DAYS - offset;
  return { seed, origin, board, firstDay: Math.max(0, start), until: start + POSTING_DAYS };
}

/** They are shared between callers, so leave them as they are. */
export function noticesOf(posting: Posting): Notice[] {
  return finished(prepareNotices(posting));
}

/** The same, as work ahead. */
export function prepareNotices(posting: Posting): Steps<Notice[]> {
  const { seed, origin, board, until } = posting;
  const path = `${ID_PREFIX}${origin.system}/${origin.place}/${board}/${until}`;
  return recent.prepare(`${seed}/${path}`, () => post(posting, path));
}

function* post(posting: Posting, path: string): Steps<Notice[]> {
  const { seed, origin, board } = posting;
  const people = placeAt(seed, origin).people ?? systemOf(seed, origin.system).people;
  const weights = new Map(ALL_TEMPLATES.map((kind) => [kind, weightOf(kind, board, people)]));
  const notices: Notice[] = [];
  for (let draw = 0; draw < DRAWS && notices.length < BOARDS[board].notices; draw++) {
    const id = `${path}/${draw}`;
    const dice = Dice.at(seed, id);
    const isEasy = BOARDS[board].hasEasyWork && notices.length === 0 && draw < DRAWS / 2;
    const kinds = ALL_TEMPLATES.filter((kind) => !isEasy || TEMPLATES[kind].isEasy);
    const kind = dice.pickBy(kinds, (each) => weights.get(each) ?? 0);
    weights.set(kind, (weights.get(kind) ?? 0) * STALENESS);
    const days = { firstDay: posting.firstDay, lastDay: posting.until - 1 };
    const draft = { seed, dice, id, origin, people, ...days, isEasy, objectives: [], held: [] };
    const notice = write(draft, kind, board);
    if (notice && !notices.some((other) => isAlike(other, notice))) notices.push(notice);
    yield;
  }
  return notices;
}

function weightOf(kind: TemplateKind, board: Board, people: People): number {
  return (TEMPLATES[kind].boards[board] ?? 0) * (TEMPLATES[kind].peoples[people] ?? 1);
}

/** It is priced for a bare ship with a full tank, setting out as the notice goes up. */
function write(draft: Draft, kind: TemplateKind, board: Board): Notice | undefined {
  const { seed, id, origin, objectives } = draft;
  const template = TEMPLATES[kind];
  for (const step of template.steps) {
    const made = cast(draft, step);
    if (made.length === 0) return undefined;
    objectives.push(...made);
  }
  const tank = tankJumps(newShip());
  const outset = { seed, at: origin, day: draft.firstDay, fuel: tank, tank };
  const plan = flightOf(outset, [stopsFor(seed, { id, template: kind, objectives })]);
  if (!isInGoodTime(plan) || (draft.isEasy && plan.days > EASY_DAYS)) return undefined;
  const client = rollPerson(draft);
  const pay = payFor(seed, template, objectives, plan);
  const shifts = shiftsFor(draft, template);
  return { id, template: kind, board, origin, client, objectives, pay, shifts };
}

/** The same work, at the same place. */
function isAlike(a: Notice, b: Notice): boolean {
  const placeOf = ({ objectives }: Notice) => {
    const first = objectives[0] as Objective;
    return first.rule === "supply" ? first.source : first.at;
  };
  return a.template === b.template && isSameSpot(placeOf(a), placeOf(b));
}
