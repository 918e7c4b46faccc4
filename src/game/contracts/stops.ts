/** Where a job has you go. */
import { MINE_TERMS } from "../../content/delves.ts";
import type { Seed } from "../../core/seed.ts";
import { beaconById } from "../../world/space/beacons.ts";
import { daysDown } from "../delves/pay.ts";
import type { Spot } from "../voyage/spot.ts";
import { denOf, type Job, turnsOf } from "./objectives.ts";
import type { Stop } from "./plan.ts";
import type { Den, Objective } from "./state.ts";

/** A job's stops, in turns. Within a turn, any order will do. */
export type Errand = Stop[][];

/** Where something that an objective needs is to be had. */
export interface Source {
  at: Spot;
  den: Den | null;
}

/** The rest that you need after a wreck or a ruin, if it went neither well nor badly. */
const REST_DAYS = 1.5;

/** `sourceOf` says what must be gone for first. Unless told, you have nothing yet. */
export function stopsFor(
  seed: Seed,
  job: Job & { dueDay?: number },
  sourceOf: (objective: Objective) => Source | undefined = sourceOfOrder,
): Errand {
  const due = (job.dueDay ?? Infinity) + 1;
  const stop = (objective: Objective, purpose: Stop["purpose"], { at, den }: Source): Stop => {
    const daysBelow = objective.rule === "sound" ? daysDown(MINE_TERMS, 0, objective.depth) : 0;
    const days = den ? REST_DAYS : daysBelow;
    return { at, den, contractId: job.id, objective, purpose, days, opens: 0, closes: due };
  };
  const gathering = (objective: Objective): Stop[] => {
    const source = sourceOf(objective);
    if (!source) return [];
    const fails = beaconById(seed, source.den?.wreckId ?? "")?.lastDay ?? due;
    return [{ ...stop(objective, "gather", source), closes: Math.min(due, fails) }];
  };
  const meeting = (objective: Objective): Stop => {
    const { rule, at, lastDay } = objective;
    const den = rule === "supply" ? null : denOf(objective);
    const opens = rule === "witness" ? (lastDay ?? 0) : 0;
    const closes = Math.min(due, (lastDay ?? Infinity) + 1);
    return { ...stop(objective, "meet", { at, den }), opens, closes };
  };
  return turnsOf(job)
    .flatMap((turn) => [turn.flatMap(gathering), turn.map(meeting)])
    .filter((turn) => turn.length > 0);
}

export function sourceOfOrder(objective: Objective): Source | undefined {
  return objective.rule === "supply" ? { at: objective.source, den: objective.den } : undefined;
}
