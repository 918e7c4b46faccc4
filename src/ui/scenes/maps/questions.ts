/** What the star map asks before it lets you do something costly. */
import { THEME } from "../../../art/theme.ts";
import { span } from "../../../core/spans.ts";
import { counted, grouped } from "../../../core/words.ts";
import type { TowOffer } from "../../../game/voyage/chart.ts";
import type { Journey } from "../../journey.ts";
import { type Choice, type Menu, MenuPanel } from "../../panels/menu-panel.ts";
import { duration } from "../../words/time.ts";
import type { Passage } from "./passage.ts";
import { setOut } from "./set-out.ts";

/** Jumps, asking first if that might leave you stranded. */
export function askToJump(journey: Journey, { to, risk }: Passage): void {
  const jump = () => setOut(journey, { type: "jump", system: to.n });
  if (risk === "none") {
    jump();
    return;
  }
  const outlook =
    risk === "stranded"
      ? "Nobody there sells fuel, so you will be stranded"
      : "You don't know whether anyone there sells fuel. If not, you will be stranded";
  const text = [
    `You would reach ${to.name} with an empty tank.`,
    `${outlook}, and a tow is slow and dear.`,
  ];
  ask(journey, "Jump on your last fuel?", text, { label: "Jump anyway", choose: jump });
}

export function askForTow(journey: Journey, { site, days, cost }: TowOffer): void {
  const { credits, debt } = journey.session.voyage;
  const short = Math.max(0, cost - credits);
  const besides = debt > 0 ? `, on top of the ${grouped(debt)} that you owe already` : "";
  const owing = `You would owe ${grouped(short)}${besides}. What you earn pays that off first.`;
  const text = [
    `A tug can take you to ${site.name}, the nearest system that sells fuel, in ${duration(days)}.`,
    [
      span(`It costs ${counted(cost, "credit")}, and you have ${grouped(credits)}. `, THEME.text),
      short > 0 ? span(owing, THEME.warning) : span("You can pay in full.", THEME.text),
    ],
  ];
  const choose = () => setOut(journey, { type: "tow" });
  ask(journey, "Call a tow?", text, { label: "Call the tug", choose });
}

function ask({ navigator }: Journey, title: string, text: Menu["text"], yes: Choice): void {
  const choices = [
    { label: "Stay here", key: "n" },
    { ...yes, key: "y" },
  ];
  navigator.push(new MenuPanel(navigator, { title, text, choices }));
}
