/** What a frame would earn, and what one has. */

import { THEME } from "../../../art/theme.ts";
import { type Line, span } from "../../../core/spans.ts";
import { capitalised, counted, grouped } from "../../../core/words.ts";
import type { Reckoning } from "../../../game/delves/commands.ts";
import { daysDown, earningsIn, totalWages, type Wage, wagesFor } from "../../../game/delves/pay.ts";
import { claimAt, type Delves, frameAt } from "../../../game/delves/state.ts";
import { covetedPrice } from "../../../game/trade/scholar.ts";
import type { DelveSite } from "../../../world/delves/sites.ts";
import type { Row } from "../../widgets/report.ts";
import { featAt } from "../../words/delves.ts";
import { creditsSpan, money } from "../../words/money.ts";
import { duration } from "../../words/time.ts";

/** More depths than this are added up before they are shown. */
const MOST_TERMS = 3;

/** The next few depths that are still to be paid for, the last, and the win. */
export function prospectRows(delves: Delves, site: DelveSite): Row[] {
  const { terms } = site;
  const claim = claimAt(delves, site);
  const frame = frameAt(delves, site);
  const unpaid = wagesFor(terms, claim.depth, terms.deepest);
  const rows = unpaid.flatMap(({ depth }, index): Row[] => {
    if (index >= MOST_TERMS && depth < terms.deepest) return [];
    const label = `To depth ${depth}, in ${duration(daysDown(terms, frame?.depth ?? 0, depth))}`;
    return [{ label, value: sumLine(unpaid.slice(0, index + 1), frame ? 0 : terms.fee) }];
  });
  if (!claim.isWon) rows.push(...winRows(site));
  if (rows.length === 0) return [{ prose: "It has paid all that it ever will." }];
  return [{ heading: frame ? "Pay still to be had" : "Pay, less the fee" }, ...rows];
}

/** The same without its sums, for a narrow column. */
export function briefProspectRows(delves: Delves, site: DelveSite): Row[] {
  const { terms } = site;
  const claim = claimAt(delves, site);
  const unpaid = wagesFor(terms, claim.depth, terms.deepest);
  const forWinning = site.game === "vault" ? covetedPrice(site.prize) : terms.bounty;
  return [
    { heading: "In credits" },
    { label: "A frame costs", value: money(terms.fee) },
    ...unpaid
      .slice(0, 1)
      .map((next) => ({ label: `Depth ${next.depth} pays`, value: money(next.credits) })),
    { label: "All new depths pay", value: money(totalWages(unpaid)) },
    ...(claim.isWon ? [] : [{ label: "Winning is worth", value: money(forWinning) }]),
  ];
}

export function reckoningRows(reckoning: Reckoning): Row[] {
  const { site, wages, bounty, repaid, prize, days } = reckoning;
  const earned = earningsIn(reckoning);
  const rows: (Row | false | undefined)[] = [
    { label: "Time taken", value: days > 0 ? duration(days) : "none" },
    ...wageRows(wages),
    bounty > 0 && { label: capitalised(featAt(site)), value: money(bounty) },
    repaid > 0 && { label: "To your debt", value: [span(`−${grouped(repaid)}`, THEME.warning)] },
    earned > 0
      ? { label: "To your purse", value: [creditsSpan(earned - repaid)] }
      : { label: "No new depth to pay for", value: "" },
    prize && {
      prose: `${prize.title} is in your lockers. Scholars will give about ${counted(covetedPrice(prize), "credit")}.`,
    },
  ];
  return rows.flatMap((row) => row || []);
}

function winRows(site: DelveSite): Row[] {
  const label = `For ${featAt(site)}`;
  if (site.game === "mines") return [{ label, value: moneyLedBy(site.terms.bounty, "another ") }];
  const { prize } = site;
  return [
    { label, value: prize.title },
    {
      label: "Which scholars covet, and buy for",
      value: moneyLedBy(covetedPrice(prize), "about "),
    },
  ];
}

function wageRows(wages: readonly Wage[]): Row[] {
  if (wages.length <= MOST_TERMS)
    return wages.map(({ depth, credits }) => ({ label: `Depth ${depth}`, value: money(credits) }));
  const label = `Depths ${wages[0]?.depth} to ${wages.at(-1)?.depth}`;
  return [{ label, value: money(totalWages(wages)) }];
}

/** "220 + 240 − 50 = 410" */
function sumLine(wages: readonly Wage[], fee: number): Line {
  const parts =
    wages.length > MOST_TERMS ? [totalWages(wages)] : wages.map(({ credits }) => credits);
  const sum = parts.map(grouped).join(" + ") + (fee > 0 ? ` − ${fee}` : "");
  return moneyLedBy(totalWages(wages) - fee, parts.length > 1 || fee > 0 ? `${sum} = ` : "");
}

function moneyLedBy(credits: number, lead: string): Line {
  return [span(lead, THEME.label), ...money(credits)];
}
