import { THEME } from "../../../../art/theme.ts";
import { TEMPLATES } from "../../../../content/contracts/templates.ts";
import { type Span, span } from "../../../../core/spans.ts";
import { deadlineOf } from "../../../../game/contracts/deadlines.ts";
import { nextStopOf, planFor, tourOf } from "../../../../game/contracts/itinerary.ts";
import type { Plan } from "../../../../game/contracts/plan.ts";
import type { Closed, Contract } from "../../../../game/contracts/state.ts";
import type { Voyage } from "../../../../game/voyage/voyage.ts";
import type { Row } from "../../../widgets/report.ts";
import { FAILURE_WORDS } from "../../../words/contracts/events.ts";
import { CONTRACT_SIGN, headlineOf, portName, spotName } from "../../../words/contracts/names.ts";
import { partingOf, pitchOf, quoteRows } from "../../../words/contracts/speech.ts";
import { routeRows, stakeRows, stepOf, taskRows } from "../../../words/contracts/terms.ts";
import { dayName, daysLeft } from "../../../words/days.ts";
import { creditsSpan, money } from "../../../words/money.ts";
import { duration } from "../../../words/time.ts";
import { Gazetteer } from "../gazetteer.ts";
import type { Entry, Page } from "../page.ts";

const TIGHT_DAYS = 2;

export const CONTRACTS: Page = {
  name: "Contracts",
  empty: "You have taken no work yet. Every dock, tavern, temple and palace has a notice board.",
  sections(voyage) {
    const gazetteer = new Gazetteer(voyage);
    const { open, closed } = voyage.ledger;
    return [
      {
        heading: "Open",
        columns: ["Next", "Time left"],
        entries: open
          .toSorted((a, b) => deadlineOf(a) - deadlineOf(b))
          .map((contract) => openEntry(voyage, gazetteer, contract)),
      },
      {
        heading: "Finished",
        columns: ["Client", "Paid"],
        entries: closed.toReversed().map((each) => closedEntry(voyage, each)),
      },
    ];
  },
};

function openEntry(voyage: Voyage, gazetteer: Gazetteer, contract: Contract): Entry {
  const { seed, day, whereabouts, crawl } = voyage;
  const stop = nextStopOf(voyage, contract);
  const plan = planFor(voyage, contract);
  const [outlook, verdict] = outlookOf(plan, daysLeft(day, deadlineOf(contract)));
  const next = stop && `${stepOf(stop)} at ${spotName(seed, stop.at, whereabouts.system)}.`;
  return {
    sign: CONTRACT_SIGN,
    name: headlineOf(seed, contract),
    cells: [(stop && gazetteer.place(stop.at)?.name) ?? "", [outlook]],
    spot: stop?.at,
    contract: crawl ? undefined : contract,
    keywords: `${TEMPLATES[contract.template].name} ${contract.client.name} ${next ?? ""}`,
    picture: stop && gazetteer.picture(stop.at),
    detail: () => [
      { prose: [span(next ? `Next: ${next} ` : "", THEME.bright), span(verdict, outlook.colour)] },
      ...(plan && plan.spareDays >= 0 ? clashRows(voyage) : []),
      { heading: "Terms" },
      ...taskRows(voyage, contract),
      payRow(contract),
      { label: "Due", value: dayName(contract.dueDay) },
      ...(plan ? [{ heading: "Route" }, ...routeRows(voyage, plan)] : []),
      { heading: "Standing" },
      ...stakeRows(contract),
      ...quoteRows(contract, pitchOf(seed, contract)),
    ],
  };
}

function clashRows(voyage: Voyage): Row[] {
  const isClashing = voyage.ledger.open.length > 1 && (tourOf(voyage)?.spareDays ?? 0) < 0;
  const warning = "There may not be time for all your contracts, though.";
  return isClashing ? [{ prose: [span(warning, THEME.warning)] }] : [];
}

/** A few words for the list, and a sentence. */
function outlookOf(plan: Plan | undefined, left: string): [Span, string] {
  if (!plan) {
    const why =
      "There is no sure way: you lack the fuel, or the goods are gone from where they were.";
    return [span("no way", THEME.danger), why];
  }
  const { spareDays } = plan;
  if (spareDays < 0)
    return [span("too late", THEME.danger), `You would be ${duration(-spareDays)} late.`];
  const word =
    spareDays < TIGHT_DAYS ? span(`${left}, tight`, THEME.warning) : span(left, THEME.good);
  return [word, `You can make it, with ${duration(spareDays)} to spare.`];
}

function closedEntry({ seed }: Voyage, { contract, outcome, day }: Closed): Entry {
  const isDone = outcome === "completed";
  const lapse = outcome === "gaveUp" ? "given up" : "failed";
  return {
    sign: isDone ? span("●", THEME.good) : span("×", THEME.danger),
    name: headlineOf(seed, contract),
    cells: [contract.client.name, isDone ? money(contract.pay) : lapse],
    isPast: true,
    keywords: TEMPLATES[contract.template].name,
    detail: () => [
      ...quoteRows(contract, partingOf(seed, contract, outcome)),
      isDone ? payRow(contract) : { prose: [span(FAILURE_WORDS[outcome], THEME.warning)] },
      { label: "Posted at", value: portName(seed, contract.origin) },
      { label: "Taken", value: dayName(contract.takenDay) },
      { label: "Ended", value: dayName(day) },
    ],
  };
}

function payRow({ pay }: Contract): Row {
  return { label: "Pay", value: [creditsSpan(pay)] };
}
