import { THEME } from "../../../art/theme.ts";
import { RANKS } from "../../../content/contracts/ranks.ts";
import { type Line, span } from "../../../core/spans.ts";
import { grouped, listed } from "../../../core/words.ts";
import type { ContractEvent, ContractRefusal } from "../../../game/contracts/events.ts";
import { openObjectives } from "../../../game/contracts/objectives.ts";
import type { Contract, Failure, Objective } from "../../../game/contracts/state.ts";
import { placeAt } from "../../../game/voyage/spot.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { dayWords } from "../days.ts";
import { stackSpan } from "../items.ts";
import { creditsSpan } from "../money.ts";
import { say } from "../say.ts";
import {
  CONTRACT_COLOUR,
  changeSpan,
  headlineOf,
  peopleSpan,
  spotName,
  standingText,
  thingName,
} from "./names.ts";
import { openedBy } from "./standing.ts";
import { loadName } from "./terms.ts";

const REFUSALS: Readonly<Record<ContractRefusal, string>> = {
  standing: "They don't think well enough of you for that.",
  tooMany: "You have as many contracts as you can hold.",
  noRoom: "Your lockers have no room for it.",
  cantAffordFuel: "You can't afford the fuel for it.",
  notHere: "You can't see to that from here.",
  noSuchContract: "That contract is gone.",
  nothingToOpen: "You have no seal to break.",
};

export const FAILURE_WORDS: Readonly<Record<Failure, string>> = {
  gaveUp: "You gave it up.",
  late: "Its day has passed.",
  wreckLost: "The wreck is lost.",
  keepsakeLost: "What you carried is lost.",
  survivorDied: "The survivor died.",
  opened: "You broke the seal.",
};

export function describeContractEvent(voyage: Voyage, event: ContractEvent): Line {
  const name = (contract: Contract) => span(headlineOf(voyage.seed, contract), CONTRACT_COLOUR);
  switch (event.type) {
    case "refused":
      return [span(REFUSALS[event.reason], THEME.warning)];
    case "taken":
      return say`Contract taken: ${name(event.contract)}, due on ${dayWords(event.contract.dueDay)}.`;
    case "advanced":
      return say`${deedOf(voyage, event.objective)}. ${whatRemains(voyage, event.contract)}`;
    case "completed": {
      const pay = creditsSpan(event.contract.pay);
      const debt = event.repaid > 0 ? `, of which ${grouped(event.repaid)} went to your debt` : "";
      return say`${name(event.contract)}: done. You are paid ${pay}${debt}.`;
    }
    case "failed":
      return say`${name(event.contract)}: ${span("failed", THEME.danger)}. ${FAILURE_WORDS[event.reason]}`;
    case "opened":
      return say`Under the seal: ${stackSpan(event.contents)}, now in your ${event.destination}.`;
    case "standingChanged":
      return say`${peopleSpan(event.people)} standing ${changeSpan(event.by)}, to ${standingText(event.standing)}.${rankNews(event)}`;
  }
}

function rankNews({ rank, was, by }: ContractEvent & { type: "standingChanged" }): string {
  if (rank === was) return "";
  const gains = by > 0 ? openedBy(rank) : [];
  return ` You are now ${RANKS[rank].name}${gains.length > 0 ? `, which opens ${listed(gains)}` : ""}.`;
}

function deedOf({ seed }: Voyage, objective: Objective): string {
  switch (objective.rule) {
    case "fetch":
      return `You have ${thingName(objective.item)}`;
    case "slay":
      return `${objective.name} is dead`;
    case "rescue":
      return `${objective.person.name} is safe aboard`;
    case "deliver":
      return objective.load.type === "passenger"
        ? `${loadName(objective)} goes ashore, and is soon back`
        : `You hand over ${loadName(objective)}`;
    case "supply":
      return "You fill the order";
    case "sound":
      return `You have sounded ${objective.mine}`;
    case "survey":
      return `You survey ${placeAt(seed, objective.at).name}`;
    case "witness":
      return "You keep the watch";
  }
}

function whatRemains({ seed, whereabouts }: Voyage, contract: Contract): string {
  const places = openObjectives(contract).map(({ at }) => spotName(seed, at, whereabouts.system));
  return `Next: ${listed([...new Set(places)])}.`;
}
