/** Finding a wreck or a ruin for a notice, and something to put in it. */
import { POSTING_DAYS } from "../../content/contracts/boards.ts";
import { QUARRY_NAMES } from "../../content/contracts/quarries.ts";
import type { Lair } from "../../content/contracts/template.ts";
import { MONSTERS, type MonsterKind } from "../../content/monsters.ts";
import type { Dice } from "../../core/dice.ts";
import { SHIPBOARD } from "../../world/derelict/lurkers.ts";
import { ruinAt } from "../../world/ruin/sites.ts";
import { beaconsOn } from "../../world/space/beacons.ts";
import type { Beacon, StarSystem } from "../../world/space/types.ts";
import type { Spot } from "../voyage/spot.ts";
import { type Draft, lateArrivalIn, pickSystem } from "./draft.ts";
import { denOf } from "./objectives.ts";
import type { Den } from "./state.ts";

interface Found {
  den: Den;
  at: Spot;
  lastDay: number | null;
}

/** Nobody puts a price on a rust-mite. */
const LEAST_THREAT = 3;

export function findDen(draft: Draft, lair: Lair): Found | undefined {
  const system = pickSystem(draft, lair);
  if (!system) return undefined;
  const suits = ({ danger }: Pick<Den, "danger">) =>
    lair.danger.min <= danger && danger <= lair.danger.max;
  if (lair.site === "wreck") {
    const beacon = draft.dice.pickIfAny(wrecksFor(draft, system).filter(suits));
    return beacon && wreckFound(system, beacon);
  }
  for (const place of draft.dice.shuffled(system.places)) {
    const ruin = ruinAt(system, place);
    if (!ruin || !suits(ruin)) continue;
    const den = { wreckId: null, name: ruin.name, danger: ruin.danger };
    return { den, at: { system: system.n, place: place.id }, lastDay: null };
  }
  return undefined;
}

/** Those that are calling when the notice goes up, and can be reached for much of its time. */
export function wrecksFor(draft: Draft, system: StarSystem): Beacon[] {
  const isNamed = ({ id }: Beacon) =>
    draft.objectives.some((objective) => denOf(objective)?.wreckId === id);
  const arrival = lateArrivalIn(draft, system) - POSTING_DAYS / 2;
  return beaconsOn(system, draft.firstDay).filter(
    (beacon) => beacon.lastDay > arrival && !isNamed(beacon),
  );
}

export function wreckFound(system: StarSystem, beacon: Beacon): Found {
  const { id, name, danger, place } = beacon;
  // A beacon fails as its last day begins, so the last whole day for a contract is the one before.
  const lastDay = beacon.lastDay - 1;
  return { den: { wreckId: id, name, danger }, at: { system: system.n, place }, lastDay };
}

/** Something that belongs in a place that dangerous, and that will stand and fight. */
export function rollQuarry(dice: Dice, { danger }: Den): { kind: MonsterKind; name: string } {
  const kinds = SHIPBOARD.filter((kind) => {
    const { minDanger, threat, pace, traits, attack } = MONSTERS[kind];
    const isElusive = traits.includes("lurks") || traits.includes("phases");
    return (
      minDanger <= danger && threat >= LEAST_THREAT && pace !== "still" && attack && !isElusive
    );
  });
  const kind = dice.pickBy(kinds, (each) => MONSTERS[each].threat);
  const name = QUARRY_NAMES[MONSTERS[kind].body].map((words) => dice.pick(words)).join(" ");
  return { kind, name };
}
