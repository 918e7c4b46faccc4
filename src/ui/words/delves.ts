/** What is said of mines and vaults in the universe, and of the frames sent down them. */

import { THEME } from "../../art/theme.ts";
import { VAULT_KINDS } from "../../content/delves.ts";
import { aDemon, BOSS_LEVEL } from "../../content/mines/demons.ts";
import { type Line, type Span, span } from "../../core/spans.ts";
import type { DelveEvent, Reckoning } from "../../game/delves/commands.ts";
import { earningsIn } from "../../game/delves/pay.ts";
import { claimAt, type Delves, frameAt } from "../../game/delves/state.ts";
import type { DelveGame, DelveSite } from "../../world/delves/sites.ts";
import { creditsSpan } from "./money.ts";
import { say } from "./say.ts";
import { duration } from "./time.ts";

interface Kind {
  noun: string;
  sign: Span;
  /** What you see from your ship. */
  sight: string;
  /** What the next frame has from the last. */
  heirs: string;
}

export const DELVE_KINDS: Readonly<Record<DelveGame, Kind>> = {
  mines: {
    noun: "mine",
    sign: span("Λ", 0xf0a060),
    sight: "Frames for hire hang in the headframe.",
    heirs: "The next keeps its maps.",
  },
  vault: {
    noun: "vault",
    sign: span("Ω", 0x8ce0d0),
    sight: "Frames for hire stand by a stone door.",
    heirs: "The next starts from the top.",
  },
};

function siteName({ game, name }: DelveSite): string {
  return game === "vault" ? `the ${name}` : name;
}

/** What wins the game there, to follow "for". */
export function featAt(site: DelveSite): string {
  return site.game === "vault" ? VAULT_KINDS[site.kind].feat : `killing ${aDemon(BOSS_LEVEL)}`;
}

/** How far you have got there, in a few words. */
export function recordAt(delves: Delves, site: DelveSite): string {
  const { depth, isWon } = claimAt(delves, site);
  if (frameAt(delves, site)) return "frame standing";
  if (isWon) return "won";
  return depth > 0 ? `depth ${depth} reached` : "untried";
}

/** "Moria: mine, untried" */
export function delveLine(delves: Delves, site: DelveSite): Line {
  const { noun, sign } = DELVE_KINDS[site.game];
  return [span(site.name, sign.colour), span(`: ${noun}, ${recordAt(delves, site)}`, THEME.label)];
}

export function describeHiring({ site }: DelveEvent & { type: "hiredFrame" }): Line {
  return say`You pay ${creditsSpan(site.terms.fee)}, and send a frame down into ${siteName(site)}.`;
}

export function describeReckoning(reckoning: Reckoning): Line {
  const { days, repaid } = reckoning;
  const earned = earningsIn(reckoning);
  const time = days > 0 ? ` That took ${duration(days)}.` : "";
  const pay = earned > 0 ? say` You are paid ${creditsSpan(earned)}.` : "";
  const debt = repaid > 0 ? say` Your debt takes ${creditsSpan(repaid)}.` : "";
  return say`${fateOf(reckoning)}${time}${pay}${debt}`;
}

export function fateOf({ site, depth, result }: Reckoning): string {
  const where = siteName(site);
  if (!result) return `You leave your frame standing in ${where}, having reached depth ${depth}.`;
  if (result.ending === "won") return `Your frame comes up out of ${where} with the work done.`;
  if (result.ending === "gaveUp") return `You give up your frame in ${where}.`;
  return `Your frame is lost to ${result.killer ?? "the dark"}, having reached depth ${depth} of ${where}.`;
}
