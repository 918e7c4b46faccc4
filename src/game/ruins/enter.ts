import { Dice } from "../../core/dice.ts";
import { finished, type Steps } from "../../core/gradual.ts";
import type { FoundRuin } from "../../world/ruin/ruin.ts";
import type { RuinSite } from "../../world/ruin/sites.ts";
import { goInto } from "../voyage/boarding.ts";
import type { Voyage } from "../voyage/voyage.ts";
import { ruinHere } from "./here.ts";
import { knownRuin } from "./state.ts";
import { unearth } from "./unearth.ts";

/** Work ahead for `enterRuin`. Gives the ruin, if one had to be made. */
export function* prepareRuin(voyage: Voyage): Steps<FoundRuin | undefined> {
  const site = ruinHere(voyage);
  if (!site || knownRuin(voyage.ruins, site)?.remains) return undefined;
  return yield* unearth(voyage.seed, site);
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
