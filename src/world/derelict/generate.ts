import { FATES } from "../../content/logs.ts";
import { SCARS } from "../../content/scars.ts";
import { Dice } from "../../core/dice.ts";
import type { Size } from "../../core/geometry.ts";
import { finished, type Steps } from "../../core/gradual.ts";
import type { Seed } from "../../core/seed.ts";
import { leaveScars } from "./aftermath.ts";
import type { Derelict } from "./derelict.ts";
import { furnish } from "./furnish.ts";
import { identifyWreck, type WreckOptions } from "./identity.ts";
import { scatterLoot } from "./loot.ts";
import { placeMonsters } from "./lurkers.ts";
import { cabinsOf, drawPlan } from "./plan.ts";
import { tellStory } from "./story.ts";
import { postLogs } from "./terminals.ts";

export interface Outline extends Pick<Derelict, "people" | "plates"> {
  deck: Size;
}

/** The first tip-offs ease a new salvager in. Later ones are left to chance. */
const FIRST_TIP_OFFS: readonly WreckOptions[] = [
  { danger: 1, compact: true },
  { danger: 1 },
  { danger: 2 },
  { danger: 2 },
  { danger: 3 },
];

/** The wreck at a path in a universe, as it is first found. */
export function generateDerelict(seed: Seed, path: string, options: WreckOptions = {}): Derelict {
  return finished(makingDerelict(seed, path, options));
}

/** The same, in steps. */
export function* makingDerelict(seed: Seed, path: string, options: WreckOptions): Steps<Derelict> {
  const diceFor = (stream: string) => Dice.at(seed, `${path}/${stream}`);
  const identity = identifyWreck(seed, path, options);
  const { name, people, hull, danger } = identity;
  const plan = drawPlan(identity, diceFor("plan"));
  const { draft, rooms, plates, airlock } = plan;
  yield;

  const fateDice = diceFor("fate");
  const fate = fateDice.pick(Object.values(FATES));
  const scene = fateDice.pickBy(cabinsOf(rooms), ({ width, height }) => width * height);
  const story = tellStory(fate, people, scene.kind, diceFor("logs"));

  const furnitureDice = diceFor("furniture");
  for (const room of rooms) yield furnish(draft, room, furnitureDice);
  const logs = postLogs(plan, story, diceFor("terminals"));
  leaveScars(plan, scene, SCARS[fate.scar], fateDice);
  yield;

  const monsters = placeMonsters(plan, danger, fate, diceFor("monsters"));
  yield;
  const items = scatterLoot(plan, identity, monsters, diceFor("loot"));
  return {
    name,
    people,
    hull,
    danger,
    deck: draft.toDeck(),
    plates,
    rooms,
    airlock,
    logs,
    monsters,
    items,
  };
}

/** What shows of that wreck from outside, which takes none of the work of filling it. */
export function generateOutline(seed: Seed, path: string, options: WreckOptions): Outline {
  const identity = identifyWreck(seed, path, options);
  const { draft, plates } = drawPlan(identity, Dice.at(seed, `${path}/plan`));
  return { people: identity.people, deck: { width: draft.width, height: draft.height }, plates };
}

/** The `n`th wreck, from 1, that a tip-off leads to. */
export function tipOffDerelict(seed: Seed, n: number): Derelict {
  return generateDerelict(seed, `tip-off/${n}`, FIRST_TIP_OFFS[n - 1]);
}
