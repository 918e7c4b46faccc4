import { Dice } from "../../core/dice.ts";
import { finished, Gradual, type Steps } from "../../core/gradual.ts";
import type { Seed } from "../../core/seed.ts";
import { makingRuin } from "../../world/ruin/generate.ts";
import type { FoundRuin } from "../../world/ruin/ruin.ts";
import type { RuinSite } from "../../world/ruin/sites.ts";
import { goInto } from "../voyage/boarding.ts";
import type { Voyage } from "../voyage/voyage.ts";
import { ruinHere } from "./here.ts";
import { knownRuin } from "./state.ts";

/** A crawl takes a copy, so the one that is kept stays as the seed made it. */
const unearthed = new Gradual<FoundRuin>(1);

/** Work ahead for `enterRuin`. */
export function* prepareRuin(voyage: Voyage): Steps {
  const site = ruinHere(voyage);
  if (site && !knownRuin(voyage.ruins, site)?.remains) yield* unearth(voyage.seed, site);
}

function unearth(seed: Seed, site: RuinSite): Steps<FoundRuin> {
  return unearthed.prepare([seed, site.dungeon, site.danger].join("/"), () =>
    makingRuin(seed, site),
  );
}

/** Goes down into the ruin where you have landed, if there is one: as you left it, on a return. */
export function enterRuin(voyage: Voyage): { site: RuinSite; isReturn: boolean } | undefined {
  const site = ruinHere(voyage);
  if (!site) return undefined;
  const known = knownRuin(voyage.ruins, site);
  const afresh = () => ({
    ...finished(unearth(voyage.seed, site)),
    ...(known && { monsters: [], items: [] }),
  });
  const { system, place } = site;
  const dice = Dice.at(voyage.seed, `play/ruin/${system}/${place}`);
  goInto(voyage, { type: "ruin", system, place }, known?.remains ?? afresh(), dice);
  return { site, isReturn: known !== undefined };
}
