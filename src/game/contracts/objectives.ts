/** Which of a contract's objectives can be worked on, and what they have you carry. */
import { TEMPLATES } from "../../content/contracts/templates.ts";
import type { Keepsake } from "../../world/gear/item.ts";
import type { Contract, Objective } from "./state.ts";

export type Job = Pick<Contract, "id" | "template" | "objectives">;

/** Those still to be met, in the turns that they come in. Within a turn, any order will do. */
export function turnsOf({ template, objectives }: Job): Objective[][] {
  const turns: Objective[][] = [];
  for (const objective of objectives.filter(({ isDone }) => !isDone)) {
    const turn = turns.at(-1);
    if (TEMPLATES[template].isAnyOrder && turn?.[0]?.rule === objective.rule) turn.push(objective);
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
export function keepsakesInHand({ objectives }: Job): Keepsake[] {
  const left = objectives.filter(({ isDone }) => !isDone);
  const isToFetch = ({ tag }: Keepsake) =>
    left.some((objective) => objective.rule === "fetch" && objective.item.tag === tag);
  return left.flatMap((each) => keepsakeFor(each) ?? []).filter((item) => !isToFetch(item));
}

/** The one that it is to deliver, if any. */
export function keepsakeFor(objective: Objective): Keepsake | undefined {
  if (objective.rule !== "deliver" || objective.load.type !== "keepsake") return undefined;
  return objective.load.item;
}

export function wreckIdOf(objective: Objective): string | undefined {
  return objective.rule !== "supply" && "den" in objective
    ? (objective.den.wreckId ?? undefined)
    : undefined;
}
