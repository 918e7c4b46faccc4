import { FATES, FEW, ORIGINS, PURPOSES } from "../../content/histories.ts";
import { Dice } from "../../core/dice.ts";
import type { Seed } from "../../core/seed.ts";
import { rollName } from "../names/name.ts";
import type { Artifact } from "./item.ts";

/** Three sentences, which every scholar in a universe agrees on. */
export function historyOf(seed: Seed, { kind, title, people }: Artifact): string {
  const dice = Dice.at(seed, `artifact/${kind}/${title}/history`);
  const sentences = [dice.pick(ORIGINS[people]), dice.pick(PURPOSES[kind]), dice.pick(FATES)];
  return sentences.join(" ").replace(/\{(\w+)\}/g, (_, gap) => {
    if (gap === "few") return dice.pick(FEW);
    return rollName(dice, people, gap === "place" || gap === "ship" ? gap : "person");
  });
}
