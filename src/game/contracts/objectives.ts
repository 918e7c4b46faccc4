/** Which of a contract's objectives can be worked on, and what they have you carry. */
import { TEMPLATES } from "../../content/contracts/templates.ts";
import type { Keepsake } from "../../world/gear/item.ts";
import type { Contract, Den, Objective } from "./state.ts";

export type Job = Pick<Contract, "id" | "template" | "objectives">;

/** Those still to be met, in the turns that they come in. Within a turn, any order will do. */
export function turnsOf(job: Job): Objective[][] {
  const turns: Objective[][] = [];
  for (const objective of unmetOf(job)) {
    const turn = turns.at(-1);
    if (TEMPLATES[job.template].isAnyOrder && turn?.[0]?.rule === objective.rule)
      turn.push(objective);
    else turns.push([objective]);
  }
  return turns;
}

/** Those that can be met next. */
export function openObjectives(job: Job): Objective[] {
  return turnsOf(job)[0] ?? [];
}

/** What its quarry or survivor is known by. */
export function tagOf({ id, objectives }: Job, objective: Objective): string {
  return `${id}/${objectives.indexOf(objective)}`;
}

/** The keepsakes that you should have by now: parcels from the start, and finds once fetched. */
export function keepsakesInHand(job: Job): Keepsake[] {
  const left = unmetOf(job);
  const isToFetch = ({ tag }: Keepsake) =>
    left.some((objective) => objective.rule === "fetch" && objective.item.tag === tag);
  return left.flatMap((each) => keepsakeFor(each) ?? []).filter((item) => !isToFetch(item));
}

/** The one that it is to deliver, if any. */
export function keepsakeFor(objective: Objective): Keepsake | undefined {
  if (objective.rule !== "deliver" || objective.load.type !== "keepsake") return undefined;
  return objective.load.item;
}

/** The wreck or ruin that it names: where it is met or, for an order, where the parts are. */
export function denOf(objective: Objective): Den | null {
  return "den" in objective ? objective.den : null;
}

/** The wreck that it is met aboard, if any. */
export function wreckIdOf(objective: Objective): string | undefined {
  return objective.rule === "supply" ? undefined : (denOf(objective)?.wreckId ?? undefined);
}

export function unmetOf({ objectives }: Job): Objective[] {
  return objectives.filter(({ isDone }) => !isDone);
}
