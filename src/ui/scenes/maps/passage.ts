import { chartedSystems, type JumpPlan, planJump } from "../../../game/voyage/chart.ts";
import { isKnown } from "../../../game/voyage/knowledge.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import type { Galaxy, Site } from "../../../world/space/types.ts";
import { marksOf } from "./annotations.ts";
import { waysToContracts } from "./contract-marks.ts";
import type { Mark } from "./mark.ts";

/** The way to a system, as far as you know it. */
export interface Passage {
  to: Site;
  /** Ending with `to`. None if there is no route. */
  stops: Site[];
  /** The lanes that a contract gives, where the chart has no route. */
  directions: Site[];
  days: number;
  marks: Mark[];
  refusal: JumpPlan["refusal"];
  /** You would arrive with an empty tank where there is no fuel, or where you don't know. */
  risk: "none" | "stranded" | "unknown";
}

/** To every system that is charted, known or in a contract: nearest first, and with no route last. */
export function passagesFrom(voyage: Voyage, galaxy: Galaxy): Passage[] {
  const charted = chartedSystems(voyage);
  const marksAt = marksOf(voyage);
  const ways = waysToContracts(voyage);
  const directionsTo = ({ n }: Site) =>
    charted.has(n) ? [] : (ways.get(n) ?? []).flatMap((each) => galaxy.systems[each - 1] ?? []);
  const isLost = ({ refusal, directions }: Passage) =>
    Number(refusal === "uncharted" && directions.length === 0);
  const jumpsOf = ({ stops, directions }: Passage) => stops.length + directions.length;
  return galaxy.systems
    .filter((site) => charted.has(site.n) || isKnown(voyage, site) || ways.has(site.n))
    .map((site) => ({
      ...wayTo(voyage, galaxy, site),
      directions: directionsTo(site),
      marks: marksAt({ system: site.n }),
    }))
    .sort((a, b) => isLost(a) - isLost(b) || jumpsOf(a) - jumpsOf(b) || a.days - b.days);
}

function wayTo(voyage: Voyage, galaxy: Galaxy, to: Site): Omit<Passage, "marks" | "directions"> {
  const { route, refusal, wouldStrand } = planJump(voyage, to.n);
  const stops = route?.systems.flatMap((n) => galaxy.systems[n - 1] ?? []) ?? [];
  const passage = { to, stops, days: route?.days ?? 0, refusal };
  if (refusal || stops.length < voyage.ship.fuel) return { ...passage, risk: "none" };
  if (!isKnown(voyage, to)) return { ...passage, risk: "unknown" };
  return { ...passage, risk: wouldStrand ? "stranded" : "none" };
}
