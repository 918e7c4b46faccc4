/** The scholar, who tells you what an artifact is and then offers to buy it. */
import { ARTIFACTS, type ArtifactKind } from "../../content/artifacts.ts";
import { ALL_PEOPLES, type People } from "../../content/peoples.ts";
import { sumOf } from "../../core/numbers.ts";
import { namesOf } from "../../core/tables.ts";
import type { Artifact } from "../../world/gear/item.ts";
import { birthSignOf } from "../../world/sky/birth.ts";
import { stacksIn } from "../items/gear.ts";
import type { Voyage } from "../voyage/voyage.ts";
import type { Customer } from "./cargo.ts";
import { type City, cityDice, refused, type Shelf, type ShopEvent } from "./deals.ts";
import { earn } from "./purse.ts";

export interface Scholar {
  /** The same for any artifact, so that it gives nothing away. */
  fee: number;
  admires: People;
  scorns: People;
  collects: ArtifactKind;
}

/** Every scholar `covets` the prize of a vault. */
export type Taste = Exclude<keyof Scholar, "fee"> | "covets";

/** The share of an artifact's worth that each taste adds to an offer. */
export const TASTES: Readonly<Record<Taste, number>> = {
  admires: 0.2,
  scorns: -0.15,
  collects: 0.25,
  covets: 0.5,
};

const FEE = { min: 18, max: 34 };

export function scholarOf(city: City): Scholar {
  const dice = cityDice(city, "scholar");
  const admires = dice.pick(ALL_PEOPLES);
  const scorns = dice.pick(ALL_PEOPLES.filter((people) => people !== admires));
  return { admires, scorns, collects: dice.pick(namesOf(ARTIFACTS)), fee: dice.roll(FEE) };
}

/** What a scholar charges you, where others are charged `usual`. */
export function scholarsPrice({ seed, captain }: Voyage, usual: number): number {
  return Math.round(usual * (1 - birthSignOf(seed, captain).boons.fees));
}

/** A city's scholar, with the fee that you would pay. */
export function scholarFor(voyage: Voyage, city: City): Scholar {
  const scholar = scholarOf(city);
  return { ...scholar, fee: scholarsPrice(voyage, scholar.fee) };
}

/** Those of a scholar's tastes that bear on an artifact. */
export function tastesFor(scholar: Scholar, { people, kind, isCoveted }: Artifact): Taste[] {
  return namesOf(TASTES).filter((taste) =>
    taste === "covets" ? isCoveted : scholar[taste] === people || scholar[taste] === kind,
  );
}

/** What a scholar pays for the prize of a vault, if no other taste bears on it. */
export function covetedPrice({ value }: Artifact): number {
  return Math.round(value * (1 + TASTES.covets));
}

export function offerFor(scholar: Scholar, artifact: Artifact): number {
  const share = 1 + sumOf(tastesFor(scholar, artifact), (taste) => TASTES[taste]);
  return Math.round(artifact.value * share);
}

/** The artifacts in your pack, and then those in the lockers. */
export function artifactsOf(customer: Customer): (Shelf & { artifact: Artifact })[] {
  return (["pack", "lockers"] as const).flatMap((from) =>
    stacksIn(customer, from).flatMap(({ item }, index) =>
      item.category === "artifact" ? [{ from, index, artifact: item }] : [],
    ),
  );
}

export function identify(customer: Voyage, city: City, shelf: Shelf): ShopEvent {
  const artifact = artifactOn(customer, shelf);
  const scholar = scholarFor(customer, city);
  if (!artifact) return refused("notAnArtifact");
  if (artifact.isIdentified) return refused("alreadyIdentified");
  if (customer.credits < scholar.fee) return refused("cantAfford");
  customer.credits -= scholar.fee;
  artifact.isIdentified = true;
  return { type: "identified", artifact, credits: scholar.fee, offer: offerFor(scholar, artifact) };
}

export function sellArtifact(customer: Customer, city: City, shelf: Shelf): ShopEvent {
  const artifact = artifactOn(customer, shelf);
  if (!artifact) return refused("notAnArtifact");
  if (!artifact.isIdentified) return refused("notIdentified");
  stacksIn(customer, shelf.from).splice(shelf.index, 1);
  const credits = offerFor(scholarOf(city), artifact);
  return { type: "soldArtifact", artifact, credits, repaid: earn(customer, credits) };
}

function artifactOn(customer: Customer, { from, index }: Shelf): Artifact | undefined {
  const item = stacksIn(customer, from)[index]?.item;
  return item?.category === "artifact" ? item : undefined;
}
