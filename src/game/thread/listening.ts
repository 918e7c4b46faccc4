/** How the Great Orrery hears of the game, and what it puts aboard wrecks and in ruins. */
import type { Keepsake } from "../../world/gear/item.ts";
import type { Piece } from "../../world/thread/types.ts";
import type { CrawlSite, Deed } from "../errands/deeds.ts";
import type { Plant } from "../errands/plants.ts";
import { takeKeepsake } from "../items/keepsakes.ts";
import { isSameSpot } from "../voyage/spot.ts";
import type { Voyage } from "../voyage/voyage.ts";
import { keepAppointment } from "./appointment.ts";
import type { ThreadEvent } from "./events.ts";
import { traceHulk } from "./hulks.ts";
import { begin, fitPiece } from "./progress.ts";
import { soughtPiece, type Tally } from "./state.ts";

/** The maker's plate turns up after this many wrecks: the first has enough to teach. */
const WRECKS_BEFORE_PLATE = 2;

export function hearForThread(voyage: Voyage, deed: Deed): ThreadEvent[] {
  const { thread, boardings } = voyage;
  count(thread.tally, deed);
  if (voyage.crawl) return [];
  if (thread.begunDay === null) {
    const isOutOfWreck =
      deed.type === "cameBack" && deed.ending === "left" && deed.site?.type !== "ruin";
    return isOutOfWreck && boardings.length >= WRECKS_BEFORE_PLATE ? begin(voyage, "wreck") : [];
  }
  return [
    ...unpack(voyage),
    ...drawNear(voyage),
    ...traceHulk(voyage),
    ...keepAppointment(voyage, deed),
  ];
}

export function plantsForThread(voyage: Voyage, site: CrawlSite): Plant[] {
  const piece = soughtPiece(voyage);
  if (!piece) return [];
  const isHere =
    site.type === "wreck"
      ? site.id === voyage.thread.search.wreckId
      : piece.type === "ruin" && isSameSpot(piece, site);
  const item = keepsakeFor(piece);
  return isHere ? [{ type: "keepsake", tag: item.tag, item, isHidden: piece.type === "ruin" }] : [];
}

/** What has to be carried out for a piece: itself, or what its keeper wants for it. */
export function keepsakeFor(piece: Piece): Keepsake {
  const tag = `thread/${piece.part}`;
  return piece.type === "seat"
    ? { category: "keepsake", kind: "relic", title: piece.keeper.token, tag }
    : { category: "keepsake", kind: "piece", title: piece.title, tag };
}

function count(tally: Tally, deed: Deed): void {
  if (deed.type === "cameBack") {
    tally.rescues += Object.values(deed.fates).filter((fate) => fate === "rescued").length;
    if (deed.ending === "died" && deed.site?.type === "ruin") tally.ruinDeaths++;
    return;
  }
  for (const event of deed.events) {
    if (event.type === "jumped") tally.jumps += event.jumps;
    if (event.type === "towed") tally.tows++;
  }
}

/** What you have carried out leaves your pack at once, so that no later death can cost you it. */
function unpack(voyage: Voyage): ThreadEvent[] {
  const piece = soughtPiece(voyage);
  if (!piece || !takeKeepsake(voyage, keepsakeFor(piece).tag)) return [];
  if (piece.type !== "seat") return fitPiece(voyage);
  Object.assign(voyage.thread.search, { hasToken: true, wreckId: null });
  return [{ type: "gotToken" }];
}

/** The brass tells you when you have read a clue rightly. A ruin's has two halves. */
function drawNear(voyage: Voyage): ThreadEvent[] {
  const { whereabouts, thread } = voyage;
  const piece = soughtPiece(voyage);
  if (piece?.system !== whereabouts.system || thread.search.insight === "plain") return [];
  const insight = piece.type === "ruin" && piece.place !== whereabouts.place ? "system" : "plain";
  if (insight === thread.search.insight) return [];
  thread.search.insight = insight;
  return [{ type: "drewNear" }];
}
