/** The rule of each kind of objective: when it is met, and what is handed over then. */
import type { Deed } from "../errands/deeds.ts";
import { findKeepsake, takeKeepsake } from "../items/keepsakes.ts";
import { handOver } from "../trade/cargo.ts";
import { isLeftBehind } from "../voyage/left-behind.ts";
import { isSameSpot } from "../voyage/spot.ts";
import type { Voyage } from "../voyage/voyage.ts";
import { complete, fail } from "./closing.ts";
import { expiryOf, isPast } from "./deadlines.ts";
import type { ContractEvent } from "./events.ts";
import { keepsakeFor, keepsakesInHand, openObjectives, tagOf } from "./objectives.ts";
import { shortfallOf } from "./orders.ts";
import type { Contract, Failure, Objective } from "./state.ts";

/** Meets whatever objectives it can, and ends the contract if that is the end of it. */
export function settle(voyage: Voyage, contract: Contract, deed: Deed): ContractEvent[] {
  const events: ContractEvent[] = [];
  const nextMet = () =>
    openObjectives(contract).find((each) => isMet(voyage, contract, each, deed));
  for (let objective = nextMet(); objective; objective = nextMet()) {
    objective.isDone = true;
    deliverFor(voyage, objective);
    events.push({ type: "advanced", contract, objective });
  }
  if (contract.objectives.every(({ isDone }) => isDone)) return complete(voyage, contract);
  const failure = mishapOf(voyage, contract, deed) ?? expiryOf(voyage, contract);
  return failure ? fail(voyage, contract, failure) : events;
}

function isMet(voyage: Voyage, contract: Contract, objective: Objective, deed: Deed): boolean {
  const { whereabouts, day } = voyage;
  const isThere = isSameSpot(whereabouts, objective.at);
  const isThereInTime = isThere && !isPast(contract, objective, day);
  switch (objective.rule) {
    case "fetch":
      return findKeepsake(voyage, objective.item.tag) !== undefined;
    case "slay":
      return fateOf(contract, objective, deed) === "slain";
    case "rescue":
      return fateOf(contract, objective, deed) === "rescued";
    case "deliver": {
      const item = keepsakeFor(objective);
      const isInHand = !item || findKeepsake(voyage, item.tag) !== undefined;
      return isThereInTime && whereabouts.isLanded && isInHand;
    }
    case "supply":
      return isThereInTime && whereabouts.isLanded && shortfallOf(voyage, objective) === 0;
    case "sound":
      return hasSounded(contract, objective, deed);
    case "survey":
      return isThereInTime;
    case "witness": {
      const hasCome = day >= (objective.lastDay ?? 0);
      return isThere && hasCome && !isPast(contract, objective, wasAway(deed) ? day : deed.since);
    }
  }
}

/** It is enough to have linked up in time, however many days the frame then takes. */
function hasSounded(contract: Contract, task: Objective & { rule: "sound" }, deed: Deed): boolean {
  const spell = deed.type === "wentOn" && deed.events.find((event) => event.type === "droppedLink");
  if (!spell || isPast(contract, task, deed.since)) return false;
  return (
    isFrameNewEnough(contract, spell.hiredDay) &&
    isSameSpot(spell.site, task.at) &&
    spell.depth >= task.depth
  );
}

/** Only a frame that was hired once the contract had been taken can sound a mine for it. */
export function isFrameNewEnough({ takenDay }: Contract, hiredDay: number): boolean {
  return hiredDay >= takenDay;
}

function deliverFor(voyage: Voyage, objective: Objective): void {
  if (objective.rule === "supply") handOver(voyage, objective.lot, objective.count);
  const item = keepsakeFor(objective);
  if (item) takeKeepsake(voyage, item.tag);
}

function mishapOf(voyage: Voyage, contract: Contract, deed: Deed): Failure | undefined {
  if (contract.objectives.some((objective) => fateOf(contract, objective, deed) === "died"))
    return "survivorDied";
  const isLost = (tag: string) => !findKeepsake(voyage, tag) && !isLeftBehind(voyage, tag);
  return keepsakesInHand(contract).some(({ tag }) => isLost(tag)) ? "keepsakeLost" : undefined;
}

function fateOf(contract: Contract, objective: Objective, deed: Deed) {
  return deed.type === "cameBack" ? deed.fates[tagOf(contract, objective)] : undefined;
}

/** Whether the deed's days were spent anywhere but where it ended. */
function wasAway(deed: Deed): boolean {
  if (deed.type === "cameBack") return deed.site === null;
  return deed.events.some(({ type }) => ["travelled", "jumped", "towed"].includes(type));
}
