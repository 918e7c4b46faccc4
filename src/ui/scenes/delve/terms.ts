/** The offer at the head of a mine or a vault. */

import { THEME } from "../../../art/theme.ts";
import { span } from "../../../core/spans.ts";
import { counted, grouped } from "../../../core/words.ts";
import { deadlineOf } from "../../../game/contracts/deadlines.ts";
import { isFrameNewEnough } from "../../../game/contracts/progress.ts";
import { delveHere } from "../../../game/delves/hiring.ts";
import { frameAt } from "../../../game/delves/state.ts";
import { isSameSpot } from "../../../game/voyage/spot.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import type { DelveSite } from "../../../world/delves/sites.ts";
import type { Journey } from "../../journey.ts";
import { askToConfirm } from "../../panels/confirm.ts";
import type { Choice } from "../../panels/menu-panel.ts";
import type { Row } from "../../widgets/report.ts";
import { CONTRACT_SIGN, spotName } from "../../words/contracts/names.ts";
import { daysLeft, dayWords } from "../../words/days.ts";
import { DELVE_KINDS } from "../../words/delves.ts";
import { money } from "../../words/money.ts";
import { duration } from "../../words/time.ts";
import { giveUpFrame } from "./link.ts";
import { SumsPanel } from "./panel.ts";
import { prospectRows } from "./sums.ts";

export function openTerms(journey: Journey): void {
  const { navigator, session } = journey;
  const { voyage } = session;
  const site = delveHere(voyage);
  if (!site) {
    // The refusal says why.
    journey.perform({ type: "hireFrame" });
    return;
  }
  const { noun, heirs } = DELVE_KINDS[site.game];
  const prose =
    `You drive a frame from your ship: if it dies, you don't. ${heirs} The ${noun} pays once for ` +
    `each new depth, and every depth, old or new, takes ${duration(site.terms.daysPerDepth)}.`;
  const rows = [{ prose }, ...prospectRows(voyage.delves, site), ...errandRows(voyage, site)];
  const choices = [...choicesAt(journey, site), { label: "Not now" }];
  navigator.push(new SumsPanel(navigator, site.name, rows, choices));
}

function choicesAt(journey: Journey, site: DelveSite): Choice[] {
  const { seed, delves, credits } = journey.session.voyage;
  const frame = delves.frames[site.game];
  if (!frame) {
    const { fee } = site.terms;
    const price = span(counted(fee, "credit"), credits < fee ? THEME.danger : THEME.money);
    const note = [price, span(` of your ${grouped(credits)}`, THEME.label)];
    return [{ label: "Hire a frame", note, choose: () => journey.perform({ type: "hireFrame" }) }];
  }
  const choose = () => confirmGivingUp(journey, site);
  if (!isSameSpot(frame, site)) {
    const where = spotName(seed, frame, site.system);
    return [{ label: `To hire here, give up your frame on ${where}`, choose }];
  }
  const goOn = () => journey.perform({ type: "linkFrame" });
  return [
    { label: "Go on with your frame", note: `reached depth ${frame.depth}`, choose: goOn },
    { label: "Give it up", choose },
  ];
}

function confirmGivingUp(journey: Journey, site: DelveSite): void {
  const question = {
    title: "Give up the frame?",
    text: [`It is lost for good. ${DELVE_KINDS[site.game].heirs}`],
    no: "Leave it standing",
    yes: "Give it up",
  };
  askToConfirm(journey.navigator, question, () => giveUpFrame(journey));
}

/** The deepest that is asked of you here, and the soonest that anything else is due. */
function errandRows({ ledger, delves, day }: Voyage, site: DelveSite): Row[] {
  const hiredDay = frameAt(delves, site)?.hiredDay ?? day;
  const asked = ledger.open.flatMap((contract) =>
    contract.objectives.flatMap((task) =>
      task.rule === "sound" && isSameSpot(task.at, site) ? { contract, depth: task.depth } : [],
    ),
  );
  const rows: Row[] = [];
  const [deepest] = asked.toSorted((a, b) => b.depth - a.depth);
  if (deepest) {
    const { contract, depth } = deepest;
    const frame = isFrameNewEnough(contract, hiredDay) ? "" : ", with a new frame";
    const label = `A contract asks for depth ${depth}${frame}`;
    rows.push({ sign: CONTRACT_SIGN, label, value: money(contract.pay) });
  }
  const others = ledger.open.filter((each) => !asked.some(({ contract }) => contract === each));
  if (others.length > 0) {
    const due = Math.min(...others.map(deadlineOf));
    const label = `Other work is due on ${dayWords(due)}`;
    rows.push({ sign: CONTRACT_SIGN, label, value: [span(daysLeft(day, due), THEME.warning)] });
  }
  return rows;
}
