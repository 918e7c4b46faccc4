/** What is asked before a contract is thrown away. */
import { THEME } from "../../../art/theme.ts";
import { PEOPLES } from "../../../content/peoples.ts";
import { span } from "../../../core/spans.ts";
import { counted } from "../../../core/words.ts";
import { standingLostBy } from "../../../game/contracts/closing.ts";
import type { Contract } from "../../../game/contracts/state.ts";
import type { Journey } from "../../journey.ts";
import { MenuPanel } from "../../panels/menu-panel.ts";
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
  const text = [
    [span(headlineOf(session.voyage.seed, contract), THEME.bright)],
    [
      span(
        `You would forgo ${counted(contract.pay, "credit")}, and lose ${standing}.`,
        THEME.warning,
      ),
    ],
    type === "open"
      ? "Whatever is inside would be yours. It may be worth nothing."
      : `Failing would lose you ${standingLostBy(contract, "late")}.`,
  ];
  const choose = () => {
    performContract(journey, { type, id: contract.id });
    then();
  };
  const choices = [
    { label: "Keep to the contract", key: "n" },
    { label: yes, key: "y", choose },
  ];
  navigator.push(new MenuPanel(navigator, { title, text, choices }));
}
