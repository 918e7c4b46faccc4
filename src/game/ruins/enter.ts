import { Dice } from "../../core/dice.ts";
import { ruinOf } from "../../world/ruin/generate.ts";
import type { RuinSite } from "../../world/ruin/sites.ts";
import { goInto } from "../voyage/boarding.ts";
import type { Voyage } from "../voyage/voyage.ts";
import { ruinHere } from "./here.ts";
import { knownRuin } from "./state.ts";

/** Goes down into the ruin where you have landed, if there is one: as you left it, on a return. */
export function enterRuin(voyage: Voyage): { site: RuinSite; isReturn: boolean } | undefined {
  const site = ruinHere(voyage);
  if (!site) return undefined;
  const known = knownRuin(voyage.ruins, site);
  const afresh = () => ({
    ...ruinOf(voyage.seed, site),
    ...(known && { monsters: [], items: [] }),
  });
  const { system, place } = site;
  const dice = Dice.at(voyage.seed, `play/ruin/${system}/${place}`);
  goInto(voyage, { type: "ruin", system, place }, known?.remains ?? afresh(), dice);
  return { site, isReturn: known !== undefined };
}
