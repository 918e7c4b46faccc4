/** How contracts hear of the game, and what they put aboard wrecks and in ruins. */
import type { CrawlSite, Deed } from "../errands/deeds.ts";
import type { Plant } from "../errands/plants.ts";
import { takeKeepsake } from "../items/keepsakes.ts";
import { isSameSpot } from "../voyage/spot.ts";
import type { Voyage } from "../voyage/voyage.ts";
import type { ContractEvent } from "./events.ts";
import { ID_PREFIX } from "./notices.ts";
import { denOf, openObjectives, tagOf } from "./objectives.ts";
import { settle } from "./progress.ts";
import type { Contract, Objective } from "./state.ts";

export function hearForContracts(voyage: Voyage, deed: Deed): ContractEvent[] {
  // During a crawl the pack that counts is the crawl's, so nothing is settled until you are back.
  if (voyage.crawl) return [];
  if (deed.type === "cameBack") returnUnwanted(voyage);
  return [...voyage.ledger.open].flatMap((contract) => settle(voyage, contract, deed));
}

export function plantsForContracts({ ledger }: Voyage, site: CrawlSite): Plant[] {
  return ledger.open.flatMap((contract) =>
    openObjectives(contract)
      .filter((objective) => isAt(objective, site))
      .flatMap((objective) => plantFor(contract, objective) ?? []),
  );
}

function isAt(objective: Objective, site: CrawlSite): boolean {
  const den = denOf(objective);
  if (!den) return false;
  if (site.type === "wreck") return den.wreckId === site.id;
  return den.wreckId === null && isSameSpot(objective.at, site);
}

function plantFor(contract: Contract, objective: Objective): Plant | undefined {
  const tag = tagOf(contract, objective);
  switch (objective.rule) {
    case "fetch":
      return { type: "keepsake", tag, item: { ...objective.item }, isHidden: objective.isHidden };
    case "slay":
      return { type: "quarry", tag, kind: objective.kind, name: objective.name };
    case "rescue":
      return { type: "survivor", tag, ...objective.person };
    default:
      return undefined;
  }
}

/** A keepsake can't be put down, so one picked up after its contract has ended is taken off you. */
function returnUnwanted(voyage: Voyage): void {
  const isWanted = (tag: string) =>
    !tag.startsWith(ID_PREFIX) || voyage.ledger.open.some(({ id }) => tag.startsWith(`${id}/`));
  for (const { item } of [...voyage.gear.stacks]) {
    if (item.category === "keepsake" && !isWanted(item.tag)) takeKeepsake(voyage, item.tag);
  }
}
