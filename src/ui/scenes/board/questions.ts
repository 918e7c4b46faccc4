/** What is asked before a contract is thrown away. */

import { THEME } from "../../../art/theme.ts";
import { PEOPLES } from "../../../content/peoples.ts";
import { span } from "../../../core/spans.ts";
import { counted } from "../../../core/words.ts";
import { standingLostBy } from "../../../game/contracts/closing.ts";
import type { Contract } from "../../../game/contracts/state.ts";
import type { Journey } from "../../journey.ts";
import { askToConfirm } from "../../panels/confirm.ts";
import { headlineOf } from "../../words/contracts/names.ts";
import { performContract } from "./news.ts";

export type Forfeit = "giveUp" | "open";

const QUESTIONS = {
  giveUp: { title: "Give it up?", yes: "Give it up", reason: "gaveUp" },
  open: { title: "Break the seal?", yes: "Break the seal", reason: "opened" },
} as const;

/** `then` is called if the player goes through with it. */
export function askToForfeit(
  journey: Journey,
  contract: Contract,
  type: Forfeit,
  then: () => void,
): void {
  const { navigator, session } = journey;
  const { title, yes, reason } = QUESTIONS[type];
  const standing = `${standingLostBy(contract, reason)} standing with the ${PEOPLES[contract.client.people].name}`;
  const cost = `You would forgo ${counted(contract.pay, "credit")}, and lose ${standing}.`;
  const text = [
    [span(headlineOf(session.voyage.seed, contract), THEME.bright)],
    [span(cost, THEME.warning)],
    type === "open"
      ? "Whatever is inside would be yours. It may be worth nothing."
      : `Failing would lose you ${standingLostBy(contract, "late")}.`,
  ];
  askToConfirm(navigator, { title, text, no: "Keep to the contract", yes }, () => {
    performContract(journey, { type, id: contract.id });
    then();
  });
}
